// What the learner knows of a column: one small number for each layer, or 0 left of column 0.

/** The column has two children. */
export const LONG = 1;
export const UPPER = 2;
/** The row with the column's number holds an upper piece of the layer. */
export const UPPER_ROW = 4;

/** More than any offset that the local rule can give. */
export const OFFSET_BIAS = 2048;

export function letterOf(flags: number, offset: number): number {
  return ((offset + OFFSET_BIAS) << 3) | flags;
}

export function offsetOf(letter: number): number {
  return (letter >> 3) - OFFSET_BIAS;
}
