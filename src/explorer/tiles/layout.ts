// The numbers that the method fixes, and the bytes of states and words.
// run.as.ts imports them too, so this file must be AssemblyScript as well as TypeScript.

/** The band reaches this far from p(n) and from s(n). */
export const H = 16;
/** The longest leap that the proof allows. */
export const MAX_LEAP = 32;
/** Block 2, the first that has a tile, is the columns from the first of these up to the second. */
export const FIRST_STAGE = 131;
export const FIRST_COLUMN = 186;

/** The bytes of a layer's part of a word. The last of layer 0 is 1 in a long word. */
export const WORD_BYTES = 56;
/** In a letter: its row holds an upper piece. */
export const UPPER_ROW = 128;
/** A piece is its offset plus H, plus this if it is upper. A letter has the piece only then. */
export const UPPER = 64;

/** A layer's part of a state has eight masks of 64 bits, and then a byte for each recent piece. */
export const SETS_BYTES = 64;
