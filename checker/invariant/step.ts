// One step of the calculation: Algorithm 1, with its parts numbered as in docs/proofs/invariant.md.
// Where the step forks, a function returns a list with one item for each branch, with its own Q.
import type { Graph, State, Word } from "./state.ts";
import { columnBit, leastUnused, lowered, rowBit, symbolOf } from "./state.ts";

/** What the branches of a step give. One may write its symbol and then come to a dead end. */
export interface Outcome {
  symbols: Word[];
  successors: State[];
}

/** The step from `state`, on all its branches. If it fails on one, it calls `fail`. */
export function step(state: State, graph: Graph, fail: (why: string) => never): Outcome {
  const { w, z, Hin, Hout } = state;
  const L = Hin.length;

  /** Need(k): each way to extend Q along the graph until it has k symbols. */
  function need(k: number, Q: Word): Word[] {
    if (Q.length >= k) return [Q];
    const vertex = (Hin + Q).slice(-L);
    const labels = graph.get(vertex) ?? fail(`${vertex} is not a vertex`);
    return [...labels].flatMap((label) => need(k, Q + label));
  }

  /** The first offset from r on that is not attacked, or "upper" if there is none up to w. */
  function place(r: number, queue: Word): { r: number | "upper"; Q: Word }[] {
    const { R, D, A } = state;
    if (r > w) return [{ r: "upper", Q: queue }];
    if (R.includes(r) || A.includes(r) || D.includes(w - r)) return place(r + 1, queue);
    return need(1 + Math.max(r, Math.floor((z + r) / 2)), queue).flatMap((Q) => {
      const isAttacked = rowBit(Q[r]) || someUpperColumn(Hin, Q, (h, G) => 2 * h + G === z + r);
      return isAttacked ? place(r + 1, Q) : [{ r, Q }];
    });
  }

  /** The first offset from mu on whose row is not used. */
  function freeRow(mu: number, R: number[], queue: Word): { mu: number; Q: Word }[] {
    if (mu > 6) fail("the search for a free row goes past mu = 6");
    return need(mu + 1, queue).flatMap((Q) => {
      const isUsed = R.includes(mu) || rowBit(Q[mu]);
      return isUsed ? freeRow(mu + 1, R, Q) : [{ mu, Q }];
    });
  }

  const symbols: Word[] = [];
  const successors: State[] = [];

  // 1. Need(z).
  for (const Q1 of need(z, state.Q)) {
    // 2. The queen is lower, at offset r, or upper.
    for (const { r, Q: Q2 } of place(0, Q1)) {
      // 3. The new symbol.
      const isUpperRow = someUpperColumn(Hin, Q2, (h, G) => h + G === z);
      const symbol = symbolOf(r === "upper", isUpperRow);
      symbols.push(symbol);

      // 4. A lower queen takes a row, a magnitude and an antidiagonal.
      const R = r === "upper" ? state.R : [...state.R, r];
      const D = r === "upper" ? state.D : [...state.D, w - r];
      const A = r === "upper" ? state.A : [...state.A, r];

      // 5. The least unused magnitude moves on by nu, and the least unused row by mu.
      const nu = leastUnused(D, 0);
      for (const { mu, Q } of freeRow(0, R, Q2)) {
        const P = Q.slice(0, mu);

        // 6. The successor.
        successors.push({
          w: w + 1 - mu - nu,
          z: z + 1 - mu - columnBits(P),
          R: lowered(R, mu),
          D: lowered(D, nu),
          A: lowered(A, mu + 1),
          Hin: (Hin + P).slice(-L),
          Q: Q.slice(mu),
          Hout: (Hout + symbol).slice(-L),
        });
      }
    }
  }
  return { symbols, successors };
}

/**
 * Whether some stored upper column h passes `test`. Q begins at h = 0, and G is the number of column
 * bits up to h, less those in Hin. The relative row is h + G, and the relative antidiagonal 2h + G.
 */
function someUpperColumn(Hin: Word, Q: Word, test: (h: number, G: number) => boolean): boolean {
  let h = -Hin.length;
  let G = -columnBits(Hin);
  for (const symbol of Hin + Q) {
    if (columnBit(symbol)) {
      G += 1;
      if (test(h, G)) return true;
    }
    h += 1;
  }
  return false;
}

function columnBits(word: Word): number {
  let count = 0;
  for (const symbol of word) if (columnBit(symbol)) count += 1;
  return count;
}
