// The window bounds of docs/proofs/invariant.md: a range of e(n) = U(n) - n/phi for each vertex.
import { boardRows } from "../../model/board/board.ts";
import { COLUMN_BIT, queenWord, spell, symbolAt } from "../../model/board/word.ts";
import { members } from "../../model/invariant/state.ts";
import type { StateGraph } from "../../model/invariant/state-graph.ts";
import { place, UPPER } from "../../model/invariant/step.ts";
import { type Link, solveRanges } from "../../numbers/ranges.ts";
import type { Surd } from "../../numbers/surd.ts";
import {
  distanceFromLine,
  type Limits,
  outermost,
  perEnd,
  plusOverPhi,
  type Side,
} from "./limits.ts";

/** The vertex that ends at index n of the starting word holds e(n). */
function startingLinks({ start, history }: StateGraph): Link[] {
  const word = queenWord(start);
  const links: Link[] = [];
  for (let n = 1, U = 0; n < start - 1; n++) {
    if (word[n] & COLUMN_BIT) U++;
    if (n < history.window) continue;
    const to = history.find(spell(word, n + 1 - history.window, n + 1)) as number;
    links.push({ to, shift: plusOverPhi(U, -n) });
  }
  return links;
}

export function windowLimits(graph: StateGraph): Limits {
  const { start, history, states } = graph;
  // e(n - 1) = w - |D| + 1 - z/phi - e(m - 1)/phi.
  const links = states.map(({ w, z, D, hin, hout }) => {
    return { from: hin, to: hout, shift: plusOverPhi(w - members(D).length + 1, -z) };
  });
  const ranges = solveRanges(history.words.length, [...startingLinks(graph), ...links]);

  const values: Record<Side, Surd[]> = { upper: [], lower: [] };
  for (const [n, row] of boardRows(start).entries()) {
    values[row >= n ? "upper" : "lower"].push(distanceFromLine(BigInt(n), BigInt(row)));
  }
  // An upper queen has q(n) - n phi = e(n).
  for (const [vertex, range] of ranges.entries()) {
    const newest = symbolAt(history.words[vertex], history.window - 1);
    if (range && newest & COLUMN_BIT) values.upper.push(range.low, range.high);
  }
  // A lower queen has q(n) - n/phi = r + 1/phi^2 - (z + e(m - 1))/phi, and 1/phi^2 = 1 - 1/phi.
  for (const state of states) {
    const range = ranges[state.hin];
    if (!range) continue;
    for (const { r } of place(state, history)) {
      if (r === UPPER) continue;
      const base = plusOverPhi(r + 1, -state.z - 1);
      values.lower.push(base.minus(range.low.overPhi()), base.minus(range.high.overPhi()));
    }
  }
  return perEnd((side, end) => outermost(end, values[side], (value) => value));
}
