import { greedyQueens } from "../greedy.ts";
import { leastUnused, lowered, type State, symbolOf, type Word } from "./state.ts";

/** The real board before some column n. */
export interface Board {
  m: number;
  /** U(x), the number of upper queens in columns 1..x, for x < n. */
  U: (x: number) => number;
  /** d_1, d_2, ...: the magnitudes of the lower queens, from the left. */
  magnitudes: number[];
  /** sigma_1 .. sigma_(n-1), so that sigma_i is word[i - 1]. */
  word: Word;
  /** With Q running up to sigma_(n-1). It has a meaning only if m > L. */
  state: State;
}

export function boardBefore(n: number, L: number): Board {
  const q = greedyQueens(n);
  const queens = q.map((y, x) => ({ x, y }));
  const upper = queens.filter(({ x, y }) => y > x);
  const lower = queens.filter(({ x, y }) => y < x);
  const rows = lower.map(({ y }) => y);
  const magnitudes = lower.map(({ x, y }) => x - y);
  const antidiagonals = lower.map(({ x, y }) => x + y);
  const U = (column: number): number => upper.filter(({ x }) => x <= column).length;
  const m = leastUnused(q, 0);
  const d = leastUnused(magnitudes, 1);

  const inColumn = (i: number): boolean => upper.some(({ x }) => x === i);
  const inRow = (i: number): boolean => upper.some(({ y }) => y === i);
  let word = "";
  for (let i = 1; i < n; i++) word += symbolOf(inColumn(i), inRow(i));

  const state = {
    w: n - m - d,
    z: n - m - U(m - 1),
    R: lowered(rows, m),
    D: lowered(magnitudes, d),
    A: lowered(antidiagonals, n + m),
    Hin: word.slice(0, m - 1).slice(-L),
    Q: word.slice(m - 1),
    Hout: word.slice(-L),
  };
  return { m, U, magnitudes, word, state };
}
