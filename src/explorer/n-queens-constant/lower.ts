// The dual of Simkin's problem on an n by n grid; docs/proofs/n-queens-constant.md defines L(R, D).
import type { OnProgress } from "../../progress.ts";
import { converge, mirror, sum, update } from "./numerics.ts";

/** R has a multiplier for each of the n rows or columns, D for each of the 2n diagonal strips. */
export interface Multipliers {
  R: Float64Array;
  D: Float64Array;
}

/** Finer grids interpolate this one's solution, which loses less than a unit of the claim. */
const FINEST_SOLVED = 2048;

/** G[m] = D[m] + D[m + 1], for the two strips that a diagonal of cells meets. */
function pairs(D: Float64Array): Float64Array {
  return D.subarray(1).map((next, m) => D[m] + next);
}

/** Moves R, then D, towards the maximum. Both are symmetric, so half of each is worked out. */
function sweep({ R, D }: Multipliers): number {
  const n = R.length;
  const G = pairs(D);
  let change = 0;

  const before = R.slice();
  for (let i = 0; 2 * i < n; i++) {
    let total = 0;
    for (let j = 0; j < n; j++) total += before[j] * G[i + j] * G[n - 1 + j - i];
    const mass = (before[i] * total) / (4 * n);
    change = Math.max(change, Math.abs(mass - 1));
    R[i] /= Math.sqrt(mass);
  }
  mirror(R);

  let previous = 0;
  for (let k = 0; k < n; k++) {
    let K = 0;
    for (let i = 0; i <= k; i++) K += R[i] * R[k - i] * G[n - 1 + k - 2 * i];
    change = Math.max(change, update(D, k, 1 / (1 + (previous + K) / (4 * n))));
    previous = K;
  }
  mirror(D);
  return change;
}

/** Values at the centres of n cells, linearly from those at the centres of fewer. */
function interpolate(values: Float64Array, n: number): Float64Array {
  return Float64Array.from({ length: n }, (_, i) => {
    const position = ((i + 0.5) * values.length) / n - 0.5;
    const left = Math.min(Math.max(Math.floor(position), 0), values.length - 2);
    return values[left] + (position - left) * (values[left + 1] - values[left]);
  });
}

/** The multipliers that maximise L(R, D). */
export function solveLower(n: number, onProgress?: OnProgress): Multipliers {
  const D = new Float64Array(2 * n).fill(0.5);
  if (n > FINEST_SOLVED) {
    const coarse = solveLower(FINEST_SOLVED, onProgress);
    // D has a kink in the middle, which interpolation must not cross.
    D.set(interpolate(coarse.D.subarray(0, FINEST_SOLVED), n));
    mirror(D);
    return { R: interpolate(coarse.R, n), D };
  }
  const point = { R: new Float64Array(n).fill(1), D };
  converge("solving the lower problem", () => sweep(point), onProgress);
  return point;
}

/** L(R, D), to within a few units of a double's last place. */
export function lowerBound({ R, D }: Multipliers, onProgress?: OnProgress): number {
  const n = R.length;
  const G = pairs(D);
  const S = sum(n, (i) => {
    onProgress?.({ stage: "working out the lower claim", done: i, total: n });
    return R[i] * sum(n, (j) => R[j] * G[i + j] * G[n - 1 + j - i]);
  });
  const logs = sum(n, (i) => Math.log(R[i])) + sum(2 * n, (k) => Math.log(D[k]) - D[k]);
  return 6 + (2 * logs) / n - S / (4 * n * n);
}
