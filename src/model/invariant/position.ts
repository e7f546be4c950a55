import { Board } from "../board/board.ts";
import { COLUMN_BIT } from "../board/word.ts";
import type { StateView } from "./state.ts";

/** What the real board holds before column n, and the row that the column then gets. */
export interface Position extends Pick<StateView, "w" | "z" | "R" | "D" | "A"> {
  n: number;
  /** The least unused row. */
  m: number;
  /** The least unused magnitude. */
  d: number;
  /** U(n - 1). */
  upperBeforeN: number;
  /** U(m - 1). */
  upperBeforeM: number;
  row: number;
}

function offsets(values: number[], base: number): number[] {
  return values
    .map((value) => value - base)
    .filter((offset) => offset >= 0)
    .sort((a, b) => a - b);
}

/** The position before each column from `from` to the end of the queen word given. */
export function* positions(word: Uint8Array, from: number): Generator<Position> {
  const board = new Board(word.length);
  let lower: { x: number; y: number }[] = [];
  let upperBeforeN = 0;
  let upperBeforeM = 0;
  for (let n = 0; n < word.length; n++) {
    const { m, d } = board;
    const row = board.place();
    // m, d and n + m never decrease, so a queen that has left all three records stays out.
    lower = lower.filter(({ x, y }) => y >= m || x - y >= d || x + y >= n + m);
    if (n >= from) {
      const rows = lower.map(({ y }) => y);
      const magnitudes = lower.map(({ x, y }) => x - y);
      const antidiagonals = lower.map(({ x, y }) => x + y);
      yield {
        n,
        m,
        d,
        upperBeforeN,
        upperBeforeM,
        w: n - m - d,
        z: n - m - upperBeforeM,
        R: offsets(rows, m),
        D: offsets(magnitudes, d),
        A: offsets(antidiagonals, n + m),
        row,
      };
    }
    if (row < n) lower.push({ x: n, y: row });
    if (row > n) upperBeforeN++;
    for (let i = m; i < board.m; i++) if (word[i] & COLUMN_BIT) upperBeforeM++;
  }
}
