import { type Functions, kernelBytes } from "../../../generated/kernel.ts";
import { instantiate } from "../../wasm.ts";

interface Kernel<Region extends string> {
  /** The functions of kernel/. A 64-bit argument is taken modulo 2^64. */
  run: Functions;
  memory: ArrayBuffer;
  /** The address of each region. */
  at: Record<Region, number>;
}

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

/** Left after each region, because the kernel reads and writes whole vectors past an end. */
const SLACK = 128;

/** An instance of the kernel with a memory of its own, which has regions of these sizes in bytes. */
export function startKernel<Region extends string>(sizes: Record<Region, number>): Kernel<Region> {
  const at = { ...sizes };
  let end = 0;
  for (const region in sizes) {
    at[region] = end;
    end += 64 * Math.ceil(sizes[region] / 64) + SLACK;
  }
  return { ...instantiate<Functions>(kernelBytes, end), at };
}
