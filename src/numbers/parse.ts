import { brief, InputError, quoted } from "../errors.ts";
import { Surd } from "./surd.ts";

/** No column, row or count is above 10 to this power. */
export const MAX_EXPONENT = 100_000;

/** The logarithm of a number of any length, from its digits. */
function log10(digits: string): number {
  const significant = digits.replace(/^0+/, "");
  return Math.log10(Number(`0.${significant.slice(0, 17)}`)) + significant.length;
}

/**
 * A natural number typed as 1000000, 1_000_000, 1e6, 2.5e6 or 10^6, exactly. One that is well above
 * 10^`most` is refused without being worked out.
 */
export function parseNatural(text: string, most: number = MAX_EXPONENT): bigint {
  const limited = (log: number, compute: () => bigint): bigint => {
    const value = log < most + 1 ? compute() : undefined;
    if (value !== undefined && (log < most - 1 || value <= 10n ** BigInt(most))) return value;
    throw new InputError(`${brief(text)} is too large; it must be at most 10^${most}`);
  };
  const plain = text.trim().replace(/(?<=\d)_(?=\d)/g, "");
  const [, base, power] = /^(\d+)\^(\d+)$/.exec(plain) ?? [];
  if (base) {
    if (Number(power) === 0) return 1n;
    if (Number(base) <= 1) return BigInt(Number(base));
    return limited(log10(base) * Number(power), () => BigInt(base) ** BigInt(power));
  }
  const [, whole, decimals = "", exponent = "0"] =
    /^(\d+)(?:(?:\.(\d*[1-9])?0*(?<!\.))?e\+?(\d+))?$/i.exec(plain) ?? [];
  const [digits, shift] = [whole + decimals, Number(exponent) - decimals.length];
  if (whole && shift >= 0) {
    if (Number(digits) === 0) return 0n;
    return limited(log10(digits) + shift, () => BigInt(digits) * 10n ** BigInt(shift));
  }
  throw new InputError(
    `${quoted(text)} is not a whole number from 0 up; ` +
      "write it like 1000000, 1_000_000, 1e6 or 10^6",
  );
}

/** The same, for a number that has to fit a double exactly. */
export function parseCount(text: string): number {
  const value = parseNatural(text);
  if (value > Number.MAX_SAFE_INTEGER) throw new InputError(`${brief(text)} is too large`);
  return Number(value);
}

/** FIRST..LAST, both included, or one number. */
export function parseRange(text: string): [number, number] {
  const ends = text.split("..");
  if (ends.length > 2 || ends.includes("") || /\d\s*[-:]\s*\d/.test(text)) {
    throw new InputError(`${quoted(text)} is not a range; write it like 4..16`);
  }
  return [parseCount(ends[0]), parseCount(ends[ends.length - 1])];
}

/** A positive distance typed as 0.001, 1e-9 or 10^-9, exactly. */
export function parseDistance(text: string): Surd {
  const plain = text.trim().replace(/^10\^/, "1e");
  const [, whole = "", fraction = "", exponent = "0"] =
    /^(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(plain) ?? [];
  const digits = BigInt(whole + fraction);
  if (digits === 0n) {
    throw new InputError(
      `${quoted(text)} is not a positive distance; write it like 0.001, 1e-9 or 10^-9`,
    );
  }
  const shift = Number(exponent) - fraction.length;
  if (Math.abs(shift) > 1000)
    throw new InputError(`${brief(text)} is beyond the limits 1e-1000 and 1e1000`);
  const scale = Surd.of(10n ** BigInt(Math.abs(shift)));
  return shift < 0 ? Surd.of(digits).over(scale) : Surd.of(digits).times(scale);
}
