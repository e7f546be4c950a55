// Finitely many patches that stand for those of all columns.
import { limit } from "../verdict.ts";
import { type Column, childrenOf, column, firstColumns, type State } from "./tree.ts";

/** Level 0 of the patch of column a is the columns a - W..a + W, cut off at 0. */
const W = 8;
const WIDTH = 2 * W + 1;

/** If level 0 begins here or later, only its states decide whether a patch obligation holds. */
const FAR = 1000;

export interface Patch {
  /** Where it is, for messages. */
  name: string;
  a: number;
  children: Column[];
  grandchildren: Column[];
  /** The columns of level 0 on side U, and all of levels 1 and 2, each once. */
  queens: Column[];
}

/** The patches whose level 0 begins before FAR, where they stand. */
export function* nearPatches(states: State[]): Generator<Patch> {
  const columns = firstColumns(states, FAR + 2 * W);
  for (let a = 0; a < FAR + W; a++) {
    const level0 = columns.slice(Math.max(0, a - W), a + W + 1);
    yield patch(states, level0, columns[a], `the patch of column ${a}`);
  }
}

/** All other patches: one for each window, moved to begin at FAR. */
export function* farPatches(states: State[]): Generator<Patch> {
  const { s: b0 } = firstColumns(states, FAR + 1)[FAR];
  for (const window of windows(states)) {
    let s = b0;
    const level0 = window.map((state, i) => {
      const placed = column(states, FAR + i, state, s);
      s += states[state][0].length;
      return placed;
    });
    yield patch(states, level0, level0[W], `the window ${window} placed at column ${FAR}`);
  }
}

/**
 * Each window once: the states of columns x..x + 2W, for all x >= FAR. If x >= s(FAR) then
 * FAR <= p(x) < x, and the window at x lies among the children of the window at p(x).
 */
export function* windows(states: State[]): Generator<number[]> {
  const found = new Map<string, number[]>();
  const add = (run: number[], from: number): void => {
    const window = run.slice(from, from + WIDTH);
    found.set(window.join(), window);
    limit("the number of windows", found.size, 1_000_000);
  };

  const { s: end } = firstColumns(states, FAR + 1)[FAR];
  const first = firstColumns(states, end + 2 * W).map(({ state }) => state);
  for (let x = FAR; x < end; x++) add(first, x);

  // A loop over a Map also visits the keys that are added meanwhile, and no key twice.
  for (const window of found.values()) {
    yield window;
    const children = window.flatMap((state) => states[state][0]);
    for (const t of states[window[0]][0].keys()) add(children, t);
  }
}

function patch(states: State[], level0: Column[], centre: Column, name: string): Patch {
  const level1 = childrenOf(states, level0);
  const level2 = childrenOf(states, level1);
  const queens = new Map<number, Column>();
  for (const level of [level0.filter(({ side }) => side === "U"), level1, level2]) {
    for (const queen of level) queens.set(queen.n, queen);
  }
  const children = childrenOf(states, [centre]);
  const grandchildren = childrenOf(states, children);
  return { name, a: centre.n, children, grandchildren, queens: [...queens.values()] };
}
