/**
 * The queens of some consecutive columns, up to two bases: each row is `above` the base of its side.
 * The steps lead to the bases of the next block.
 */
export interface Block {
  queens: { upper: boolean; above: number }[];
  lowerStep: number;
  upperStep: number;
}

/** Added to a lower queen's entry and taken from an upper one's, so that the sign tells the side. */
const BIAS = 2 ** 20;

export function entryOf(upper: boolean, above: number): number {
  return upper ? above - BIAS : above + BIAS;
}

/** A block as the 32-bit words that kernel/block.as.ts reads. */
export function blockWords({ queens, lowerStep, upperStep }: Block): number[] {
  const entries = queens.map(({ upper, above }) => entryOf(upper, above));
  return [queens.length, lowerStep, upperStep, ...entries];
}

/** What the kernel must be given for a base, to undo the bias. */
export const LOWER_SHIFT: bigint = BigInt(-BIAS);
export const UPPER_SHIFT: bigint = BigInt(BIAS);
