import { InputError } from "../errors.ts";
import { Surd } from "./surd.ts";

/** No number is worked out that would have more digits than this. */
const MAX_LENGTH = 1_000_000;

function power(text: string, base: bigint, exponent: bigint): bigint {
  if (base <= 1n) return exponent === 0n ? 1n : base;
  const digits = String(base);
  const log = Math.log10(Number(`0.${digits}`)) + digits.length;
  if (log * Number(exponent) > MAX_LENGTH) {
    throw new InputError(`${text} is too large: it has more than ${MAX_LENGTH} digits`);
  }
  return base ** exponent;
}

/** A natural number typed as 1000000, 1_000_000, 1e6, 2.5e6 or 10^6. Exact at any size. */
export function parseNatural(text: string): bigint {
  const plain = text.trim().replace(/(?<=\d)_(?=\d)/g, "");
  const raised = /^(\d+)\^(\d+)$/.exec(plain);
  if (raised) return power(text, BigInt(raised[1]), BigInt(raised[2]));
  const scientific = /^(\d+)(?:(?:\.(\d+))?e\+?(\d+))?$/i.exec(plain);
  if (scientific) {
    const [, whole, fraction = "", exponent = "0"] = scientific;
    const scaled = BigInt(whole + fraction) * power(text, 10n, BigInt(exponent));
    const unit = 10n ** BigInt(fraction.length);
    if (scaled % unit === 0n) return scaled / unit;
  }
  throw new InputError(
    `${JSON.stringify(text)} is not a whole number from 0 up; ` +
      "write it like 1000000, 1_000_000, 1e6 or 10^6",
  );
}

/** The same, for a number that has to fit a double exactly. */
export function parseCount(text: string): number {
  const value = parseNatural(text);
  if (value > Number.MAX_SAFE_INTEGER) throw new InputError(`${text} is too large`);
  return Number(value);
}

/** FIRST..LAST, both included, or one number. */
export function parseRange(text: string): [number, number] {
  const ends = text.split("..");
  if (ends.length > 2 || ends.includes("") || /\d\s*[-:]\s*\d/.test(text)) {
    throw new InputError(`${JSON.stringify(text)} is not a range; write it like 4..16`);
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
      `${JSON.stringify(text)} is not a positive distance; write it like 0.001, 1e-9 or 10^-9`,
    );
  }
  const shift = Number(exponent) - fraction.length;
  if (Math.abs(shift) > 1000)
    throw new InputError(`${text} is beyond the limits 1e-1000 and 1e1000`);
  const scale = Surd.of(10n ** BigInt(Math.abs(shift)));
  return shift < 0 ? Surd.of(digits).over(scale) : Surd.of(digits).times(scale);
}
