import { closedClasses, recurring, type Tree } from "../model/automaton/classes.ts";
import { isUniform, type NoFrequency, whyNoLimit } from "../model/automaton/shares.ts";

/** How often some states stand in a column. */
export interface Occurrence {
  occurs: "finitely often" | "infinitely often";
  /**
   * The limit of their share of the first N columns. Whether it exists, and whether it is 0, is
   * decided exactly; its digits are computed in floating point.
   */
  frequency?: number;
  /** In its place. */
  noFrequency?: NoFrequency;
}

/** The least automaton needs a few hundred rounds. */
const MAX_ROUNDS = 5000;

/** The leading eigenvector of a closed class, by power iteration in doubles, if it settles. */
function eigenvector(tree: Tree): Float64Array | undefined {
  let shares = new Float64Array(tree.length).fill(1 / tree.length);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    // Keeping the level above damps states that take turns from level to level.
    const next = shares.slice();
    for (let state = 0; state < tree.length; state++) {
      for (const child of tree[state].children) next[child] += shares[state];
    }
    const total = next.reduce((a, b) => a + b);
    let change = 0;
    for (let state = 0; state < next.length; state++) {
      next[state] /= total;
      change += Math.abs(next[state] - shares[state]);
    }
    if (change < 5e-15) return next;
    shares = next;
  }
  return undefined;
}

/** A function that says how often the columns of a tree have one of some states. */
export function occurrences(tree: Tree): (states: number[]) => Occurrence {
  const recurs = recurring(tree);
  const classes = closedClasses(tree);
  const closed = new Set(classes.flatMap(({ states }) => states));
  const vector = eigenvector(classes[0].tree);
  const shares = new Map(classes[0].states.map((state, i) => [state, vector?.[i] ?? 0]));

  function whyNone(states: number[]): NoFrequency | undefined {
    if (isUniform(classes)) return undefined;
    // One state is missing from every phase but its own.
    if (states.length === 1) return { why: "no limit" };
    const wanted = new Set(states);
    return whyNoLimit(classes, (state) => ({ count: BigInt(wanted.has(state)), length: 1n }));
  }

  return (states) => {
    const occurs = states.some((state) => recurs[state]) ? "infinitely often" : "finitely often";
    if (!states.some((state) => closed.has(state))) return { occurs, frequency: 0 };
    const noFrequency = whyNone(states);
    if (noFrequency || !vector) return { occurs, noFrequency: noFrequency ?? { why: "unsettled" } };
    return { occurs, frequency: states.reduce((sum, state) => sum + (shares.get(state) ?? 0), 0) };
  };
}
