import { InputError } from "../../errors.ts";

/** Both count from 0, rightwards and upwards. */
export interface Square {
  column: bigint;
  row: bigint;
}

/** Keeps a look-up to about a second. */
const MAX_DIGITS = 100_000;
let largest: bigint | undefined;

/** Refuses anything but a natural number of a size that can be looked up. */
export function requireCoordinate(name: string, value: bigint): void {
  if (typeof value !== "bigint") throw new InputError(`${name} must be a bigint, such as 100n`);
  if (value < 0n) throw new InputError(`${name} must not be negative`);
  if (value < 2n ** 4096n) return;
  largest ??= 10n ** BigInt(MAX_DIGITS);
  if (value > largest) throw new InputError(`${name} must be at most 10^${MAX_DIGITS}`);
}
