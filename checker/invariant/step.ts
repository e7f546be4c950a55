// One step of the calculation: Algorithm 1, with its parts numbered as in docs/proofs/invariant.md.
import type { Graph, State, Word } from "./state.ts";
import { columnBit, leastUnused, lowered, rowBit, symbolOf } from "./state.ts";

/** How far the step gets on one queue: to the new symbol in part 3, and to the successor in 6. */
type Branch = { symbol?: Word; next?: State };
type Fail = (why: string) => never;

/**
 * All branches of the step from `state`, finished or not. If the step fails, it calls `fail`.
 * Where Need finds Q too short, the step forks, and begins again for each label with that added to
 * Q. The tests so far come out as before, since each was made after its own Need.
 */
export function step(state: State, graph: Graph, fail: Fail): Branch[] {
  const queues = [state.Q];
  const branches: Branch[] = [];
  for (let i = 0; i < queues.length; i++) {
    branches.push(branch(state, queues[i], fail));
    if (branches[i].next) continue;
    const vertex = (state.Hin + queues[i]).slice(-state.Hin.length);
    const labels = graph.get(vertex) ?? fail(`${vertex} is not a vertex`);
    for (let k = 0; k < labels.length; k++) queues.push(queues[i] + labels[k]);
  }
  return branches;
}

/** The step with this Q in place of the state's, up to the first Need that Q is too short for. */
function branch({ w, z, R, D, A, Hin, Hout }: State, Q: Word, fail: Fail): Branch {
  // 1. Need(z).
  if (Q.length < z) return {};

  // 2. r is the first offset that is not attacked. If there is none up to w, the queen is upper.
  let r = 0;
  for (; r <= w; r++) {
    if (R.includes(r) || A.includes(r) || D.includes(w - r)) continue;
    if (Q.length < 1 + Math.max(r, Math.floor((z + r) / 2))) return {};
    if (!rowBit(Q[r]) && !isStored(Hin, Q, 2, z + r)) break;
  }

  // 3. The new symbol.
  const symbol = symbolOf(r > w, isStored(Hin, Q, 1, z));

  // 4. A lower queen takes a row, a magnitude and an antidiagonal.
  if (r <= w) {
    R = [...R, r];
    D = [...D, w - r];
    A = [...A, r];
  }

  // 5. mu is the first offset whose row is not used, and nu the first such magnitude.
  let mu = 0;
  for (; ; mu++) {
    if (mu > 6) fail("the search for a free row goes past mu = 6");
    if (Q.length < mu + 1) return { symbol };
    if (!R.includes(mu) && !rowBit(Q[mu])) break;
  }
  const nu = leastUnused(D, 0);
  const P = Q.slice(0, mu);

  // 6. m moves on by mu, and d by nu.
  const next = {
    w: w + 1 - mu - nu,
    z: z + 1 - mu - columnBits(P),
    R: lowered(R, mu),
    D: lowered(D, nu),
    A: lowered(A, mu + 1),
    Hin: Hin.slice(mu) + P,
    Q: Q.slice(mu),
    Hout: Hout.slice(1) + symbol,
  };
  return { symbol, next };
}

/**
 * Whether a stored upper column h has k h + G(h) = target: its relative row for k = 1, and its
 * relative antidiagonal for k = 2. In Q that sum is above h, and in Hin it is at most h.
 * G(h) is the number of column bits at 0..h, or minus the number at h+1..-1.
 */
function isStored(Hin: Word, Q: Word, k: 1 | 2, target: number): boolean {
  for (let h = 0, G = 0; h < Math.min(Q.length, target); h++) {
    if (columnBit(Q[h]) && k * h + ++G === target) return true;
  }
  for (let h = -1, G = 0; h >= target; h--) {
    if (columnBit(Hin[Hin.length + h]) && k * h + G-- === target) return true;
  }
  return false;
}

function columnBits(word: Word): number {
  let count = 0;
  for (let i = 0; i < word.length; i++) if (columnBit(word[i])) count++;
  return count;
}
