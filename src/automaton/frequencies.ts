import type { Automaton } from "./automaton.ts";

/**
 * The share of all columns that each state has in the limit: the leading eigenvector of the tree,
 * by power iteration in doubles. It is numerical, and nothing is proved with it.
 */
export function stateFrequencies(automaton: Automaton): Float64Array {
  let shares = new Float64Array(automaton.length);
  shares[automaton[0].children[1]] = 1;
  for (let change = 1; change > 1e-14; ) {
    const below = new Float64Array(automaton.length);
    for (const [state, { children }] of automaton.entries()) {
      for (const child of children) below[child] += shares[state];
    }
    const total = below.reduce((a, b) => a + b);
    const next = below.map((share) => share / total);
    change = next.reduce((sum, share, state) => sum + Math.abs(share - shares[state]), 0);
    shares = next;
  }
  return shares;
}
