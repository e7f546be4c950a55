import { Board } from "./board.ts";

/** A symbol of the queen word is COLUMN_BIT * u + ROW_BIT * b. */
export const COLUMN_BIT = 2;
export const ROW_BIT = 1;

/** The symbols below index `length`, each at its own index. The word has none at 0, which holds 0. */
export function queenWord(length: number): Uint8Array {
  const board = new Board(length);
  const word = new Uint8Array(length);
  for (let n = 0; n < length; n++) {
    const row = board.place();
    if (row <= n) continue;
    word[n] |= COLUMN_BIT;
    if (row < length) word[row] |= ROW_BIT;
  }
  return word;
}

const decoder = new TextDecoder();

/** The symbols from index `from` up to but not including `to`, as digits. */
export function spell(word: Uint8Array, from: number, to: number): string {
  return decoder.decode(word.subarray(from, to).map((symbol) => symbol + 48));
}

/** The symbol at an index of a word spelled in digits. */
export function symbolAt(digits: string, index: number): number {
  return digits.charCodeAt(index) - 48;
}
