// Knuth's problem on an n by n grid; docs/proofs/n-queens-constant.md defines U(y) and the bound on it.
import { Adder } from "d3-array";
import type { OnProgress } from "../../progress.ts";
import { converge, mirror, sum, update } from "./numerics.ts";

/** The density x[i][j] = A[i] B[j] C[i + j] C[i + n - 1 - j]. */
export interface Factors {
  A: Float64Array;
  B: Float64Array;
  C: Float64Array;
}

/** The factor by which a strip with the slacks u and v at its edges weighs the edge with u. */
function kappa(u: number, v: number): number {
  const e = v / u - 1;
  // Near 0 the closed form cancels, and its series takes over.
  return Math.exp(
    Math.abs(e) < 0.01
      ? e / 3 - e ** 2 / 12 + e ** 3 / 30 - e ** 4 / 60 + e ** 5 / 105
      : (1 + 1 / e) ** 2 * Math.log1p(e) - 1 / e - 1.5,
  );
}

/** Rescales the rows, the columns and the diagonals in turn. `s` holds the 2n slacks. */
function sweep({ A, B, C }: Factors, s: Float64Array): number {
  const n = A.length;
  let change = 0;

  for (let i = 0; i < n; i++) {
    let total = 0;
    for (let j = 0; j < n; j++) total += B[j] * C[i + j] * C[i + n - 1 - j];
    change = Math.max(change, update(A, i, n / total));
  }
  for (let j = 0; 2 * j < n; j++) {
    let total = 0;
    for (let i = 0; i < n; i++) total += A[i] * C[i + j] * C[i + n - 1 - j];
    change = Math.max(change, update(B, j, n / total));
  }
  mirror(B);

  const P = C.map((_, k) => {
    let total = 0;
    for (let i = Math.max(0, k - n + 1), last = Math.min(k, n - 1); i <= last; i++) {
      total += A[i] * B[k - i] * C[2 * i + n - 1 - k];
    }
    return total;
  });
  const weights = C.map((_, k) => kappa(s[k], s[2 * n - 1 - k]));
  for (const [k, weight] of weights.entries()) {
    s[k] = 1 / (1 + (weight * P[k]) / n);
    change = Math.max(change, update(C, k, weight * s[k]));
  }
  return change;
}

/** The density that minimises U, for n >= 3. */
export function solveUpper(n: number, onProgress?: OnProgress): Factors {
  const filled = (length: number, value: number): Float64Array =>
    new Float64Array(length).fill(value);
  const point = { A: filled(n, 1), B: filled(n, 1), C: filled(2 * n - 1, 0.5) };
  const s = filled(2 * n, 1);
  converge("solving the upper problem", () => sweep(point, s), onProgress);
  return point;
}

/**
 * The checker's bound on U(y), to within a few units of a double's last place, where y is x with
 * the deficits of its rows and columns spread evenly along them.
 */
export function upperBound({ A, B, C }: Factors, onProgress?: OnProgress): number {
  const n = A.length;
  const x = (i: number, j: number): number => A[i] * B[j] * C[i + j] * C[i + n - 1 - j];
  const r = A.map((_, i) => 1 - sum(n, (j) => x(i, j)) / n);
  const c = B.map((_, j) => 1 - sum(n, (i) => x(i, j)) / n);
  const t = sum(n, (i) => r[i]) / n;

  const V = new Adder();
  const T = Array.from({ length: 2 * n }, () => new Adder());
  for (let i = 0; i < n; i++) {
    onProgress?.({ stage: "working out the upper claim", done: i, total: n });
    for (let j = 0; j < n; j++) {
      const y = x(i, j) + (r[i] + c[j] - t);
      V.add((y * y) / x(i, j));
      T[i + j].add(y);
      T[i + n - 1 - j].add(y);
    }
  }

  const g = (u: number): number => u * Math.log(u);
  const s = T.map((total) => 1 - +total / (2 * n));
  const simpson = sum(n, (k) => {
    const [u, v] = [s[k], s[2 * n - 1 - k]];
    return g(u) + 4 * g((u + v) / 2) + g(v);
  });
  const lines = sum(n, (i) => Math.log(A[i] * B[i]));
  const diagonals = sum(2 * n - 1, (k) => +T[k] * Math.log(C[k]));
  return 2 + (lines / n + (+V + diagonals) / (n * n) + (2 * simpson) / (3 * n));
}
