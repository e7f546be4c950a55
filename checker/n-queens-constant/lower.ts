// The lower bound on alpha. docs/proofs/n-queens-constant.md shows that L(R, D) <= alpha for all positive R and D.
import type { Report } from "../kind.ts";
import { ceil, floor, lnLo, M, Q, sum } from "./arithmetic.ts";

/** Positive multipliers, times Q: R for the n rows and columns, D for the 2n diagonal strips. */
export interface Multipliers {
  n: number;
  R: bigint[];
  D: bigint[];
}

/**
 * An integer lo <= M L(R, D), where, in the real numbers that the entries stand for,
 *
 *   L(R, D) = 6 + (2/n) (sum ln R[i] + sum (ln D[k] - D[k])) - S / (4 n^2).
 */
export function lowerBound({ n, R, D }: Multipliers, progress: Report["progress"]): bigint {
  // S = sum over i, j of R[i] R[j] G[i+j] G[n-1+j-i], with G[m] = D[m] + D[m+1]. Exact, times Q^4.
  const G = D.slice(1).map((next, m) => D[m] + next);
  let S = 0n;
  for (let i = 0; i < n; i++) {
    progress({ stage: "lower", done: i, total: n });
    let row = 0n;
    for (let j = 0; j < n; j++) row += R[j] * G[i + j] * G[n - 1 + j - i];
    S += R[i] * row;
  }

  // What is added is rounded down, and what is subtracted is rounded up. Q divides M.
  const N = BigInt(n);
  const rows = sum(R.map((r) => lnLo(r, Q)));
  const strips = sum(D.map((d) => lnLo(d, Q) - d * (M / Q)));
  return 6n * M + floor(2n * (rows + strips), N) - ceil(S * M, 4n * N * N * Q ** 4n);
}
