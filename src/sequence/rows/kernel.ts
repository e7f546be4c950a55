import { type Functions, kernelBytes } from "../../../generated/kernel.ts";
import { starterOf } from "../../wasm.ts";

export const startKernel = starterOf<Functions>(kernelBytes);

/** No engine hands on more rows than this at a time, except in an exclusive run. */
export const BATCH_ROWS = 4096;

/** Added to a lower queen's entry and taken from an upper one's, so that the sign tells the side. */
const BIAS = 2 ** 20;
/** What the kernel must be given for a base, to undo the bias. */
export const LOWER_SHIFT: bigint = BigInt(-BIAS);
export const UPPER_SHIFT: bigint = BigInt(BIAS);

/** The entry in a block of a queen that stands so far `above` the base of its side. */
export function entryOf(upper: boolean, above: number): number {
  return upper ? above - BIAS : above + BIAS;
}
