// One step of the calculation: Algorithm 1, with its parts numbered as in docs/proof.md.
// Where the step forks, a function returns a list with one item per branch, each with its own Q.
import {
  columnBit,
  type Graph,
  leastUnused,
  lowered,
  rowBit,
  type State,
  symbolOf,
  type Word,
} from "./state.ts";

/** A branch that has placed its queen: the new symbol, and the states in which it can end. */
export interface Branch {
  symbol: Word;
  successors: State[];
}

/** All branches of the step from `state`. If the step fails, it calls `fail`. */
export function step(state: State, graph: Graph, fail: (why: string) => never): Branch[] {
  const { w, z, Hin, Hout } = state;
  const L = Hin.length;

  // Need(k): each way to extend Q along the graph until it has k symbols.
  function need(k: number, Q: Word): Word[] {
    if (Q.length >= k) return [Q];
    const vertex = (Hin + Q).slice(-L);
    const labels = graph.get(vertex) ?? fail(`${vertex} is not a vertex`);
    return [...labels].flatMap((label) => need(k, Q + label));
  }

  // 2. The first offset from r on that is not attacked, or "upper" if there is none up to w.
  function place(r: number, known: Word): { r: number | "upper"; Q: Word }[] {
    const { R, D, A } = state;
    if (r > w) return [{ r: "upper", Q: known }];
    if (R.includes(r) || A.includes(r) || D.includes(w - r)) return place(r + 1, known);
    return need(1 + Math.max(r, Math.floor((z + r) / 2)), known).flatMap((Q) => {
      const attacked = rowBit(Q[r]) || stored(Hin, Q).some((u) => u.antidiagonal === z + r);
      return attacked ? place(r + 1, Q) : [{ r, Q }];
    });
  }

  // 5. The first offset from mu on whose row is not used.
  function freeRow(mu: number, R: number[], known: Word): { mu: number; Q: Word }[] {
    if (mu > 6) fail("the search for a free row goes past mu = 6");
    return need(mu + 1, known).flatMap((Q) => {
      const used = R.includes(mu) || rowBit(Q[mu]);
      return used ? freeRow(mu + 1, R, Q) : [{ mu, Q }];
    });
  }

  // 1. Need(z).
  const branches: Branch[] = [];
  for (const Q1 of need(z, state.Q)) {
    for (const { r, Q: Q2 } of place(0, Q1)) {
      // 3. The new symbol.
      const upperInRow = stored(Hin, Q2).some((u) => u.row === z);
      const symbol = symbolOf(r === "upper", upperInRow);

      // 4. A lower queen takes a row, a magnitude and an antidiagonal.
      const R = r === "upper" ? state.R : [...state.R, r];
      const D = r === "upper" ? state.D : [...state.D, w - r];
      const A = r === "upper" ? state.A : [...state.A, r];

      // 5 and 6. m moves on by mu, and d by nu.
      const nu = leastUnused(D, 0);
      const successors = freeRow(0, R, Q2).map(({ mu, Q }): State => {
        const P = Q.slice(0, mu);
        return {
          w: w + 1 - mu - nu,
          z: z + 1 - mu - columnBits(P),
          R: lowered(R, mu),
          D: lowered(D, nu),
          A: lowered(A, mu + 1),
          Hin: (Hin + P).slice(-L),
          Q: Q.slice(mu),
          Hout: (Hout + symbol).slice(-L),
        };
      });
      branches.push({ symbol, successors });
    }
  }
  return branches;
}

/**
 * The stored upper columns, with their relative rows and antidiagonals. Q begins at h = 0, and
 * G(h) counts the column bits up to h, less those in Hin.
 */
function stored(Hin: Word, Q: Word): { row: number; antidiagonal: number }[] {
  const columns = [];
  let h = -Hin.length;
  let G = -columnBits(Hin);
  for (const symbol of Hin + Q) {
    if (columnBit(symbol)) {
      G++;
      columns.push({ row: h + G, antidiagonal: 2 * h + G });
    }
    h++;
  }
  return columns;
}

function columnBits(word: Word): number {
  let count = 0;
  for (const symbol of word) if (columnBit(symbol)) count++;
  return count;
}
