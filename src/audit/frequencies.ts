import type { Automaton } from "../model/automaton/automaton.ts";

/** The least automaton needs a few hundred rounds. */
const MAX_ROUNDS = 5000;

/**
 * The share of all columns that each state has in the long run: the leading eigenvector of the
 * tree, by power iteration in doubles. It is numerical, and nothing is proved with it. There is no
 * answer for an automaton with spare states whose shares settle too slowly.
 */
export function stateFrequencies(automaton: Automaton): Float64Array | undefined {
  let shares = new Float64Array(automaton.length);
  shares[automaton[0].children[1]] = 1;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    // Keeping the level above damps states that take turns from level to level.
    const next = shares.slice();
    for (let state = 0; state < automaton.length; state++) {
      for (const child of automaton[state].children) next[child] += shares[state];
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
