// The upper bound on alpha. With g(x) = x ln x, docs/proofs/n-queens-constant.md shows that alpha is at most
//
//   U(y) = 3 + (1/n^2) sum g(y[i][j]) + (4/n) sum over k < n of h(s[k], s[2n-1-k])
//
// for every n x n matrix y >= 0 whose rows and columns sum to n and whose slacks s are positive:
//
//   T[k] = (sum of y over i+j = k) + (sum of y over i+n-1-j = k),  for k < 2n,
//   s[k] = 1 - T[k] / (2n),  and h(u, v) is the mean of g between u and v.
//
// The code holds y and T times Z = n^2 Q^4, and s times 2nZ, all exactly. No matrix is stored.
import type { Report } from "../kind.ts";
import { ensure, reject } from "../verdict.ts";
import { ceil, lnHi, M, Q, sum } from "./arithmetic.ts";

/** Positive factors, times Q: A for the n rows, B for the n columns, C for the 2n - 1 diagonals. */
export interface Factors {
  n: number;
  A: bigint[];
  B: bigint[];
  C: bigint[];
}

/** What row i and column j of X lack of n Q^4, and t = sum r[i]. */
interface Deficits {
  r: bigint[];
  c: bigint[];
  t: bigint;
}

/** An integer hi >= M U(y), for a feasible y near the product x. Rejects if y is not feasible. */
export function upperBound(factors: Factors, progress: Report["progress"]): bigint {
  const { n, A, B, C } = factors;
  const N = BigInt(n);
  const Z = N * N * Q ** 4n;
  const { T, V } = sumRepaired(factors, deficits(factors, progress), progress);

  const s = T.map((mass) => 2n * N * Z - mass);
  const full = s.findIndex((slack) => slack <= 0n);
  ensure(full < 0, "upper", `the slack of diagonal ${full} is not positive`);

  // ln(y/x) <= y/x - 1 gives g(y) <= y ln x + y^2/x - y. Split ln x into its four factors and sum:
  //   sum g(y) <= n sum (ln A[i] + ln B[i]) + sum T[k] ln C[k] + sum y^2/x - n^2.
  // T >= 0, so upper bounds on the logarithms serve. The last term turns the 3 of U(y) into 2.
  const lines = sum([...A, ...B].map((factor) => lnHi(factor, Q)));
  const diagonals = sum(C.map((factor, k) => T[k] * lnHi(factor, Q)));

  // Simpson's rule overestimates, as g'''' = 2/x^3 > 0:  6 h(u, v) <= g(u) + 4 g((u+v)/2) + g(v).
  let J = 0n;
  for (let k = 0; k < n; k++) {
    const [u, v] = [s[k], s[2 * n - 1 - k]];
    J += gHi(u, 2n * N * Z) + 4n * gHi(u + v, 4n * N * Z) + gHi(v, 2n * N * Z);
  }

  return 2n * M + ceil(lines, N) + ceil(V * M + diagonals, N * N * Z) + ceil(2n * J, 3n * N);
}

/** gHi(a, b) >= M g(a/b), for a, b > 0. */
function gHi(a: bigint, b: bigint): bigint {
  return ceil(a * lnHi(a, b), b);
}

/** X[i][j] = A[i] B[j] C[i+j] C[i+n-1-j], which is the product x[i][j] times Q^4. */
function product({ n, A, B, C }: Factors, i: number, j: number): bigint {
  return A[i] * B[j] * C[i + j] * C[i + n - 1 - j];
}

/** The first pass. No proof rests on it, since the second tests the matrix that it leads to. */
function deficits(factors: Factors, progress: Report["progress"]): Deficits {
  const { n } = factors;
  const r = new Array<bigint>(n).fill(BigInt(n) * Q ** 4n);
  const c = [...r];
  for (let i = 0; i < n; i++) {
    progress({ stage: "upper", done: i, total: 2 * n });
    for (let j = 0; j < n; j++) {
      const X = product(factors, i, j);
      r[i] -= X;
      c[j] -= X;
    }
  }
  return { r, c, t: sum(r) };
}

/**
 * The second pass, over the repaired matrix Y[i][j] = n^2 X[i][j] + n (r[i] + c[j]) - t = Z y[i][j].
 * Rejects unless Y >= 0 and every row and column sums to nZ. Returns T, and
 *
 *   V = sum (floor(Y^2 / (n^2 X)) + 1) >= Z sum y^2/x.
 */
export function sumRepaired(
  factors: Factors,
  { r, c, t }: Deficits,
  progress: Report["progress"],
): { T: bigint[]; V: bigint } {
  const { n } = factors;
  const N = BigInt(n);
  const rows = new Array<bigint>(n).fill(0n);
  const columns = new Array<bigint>(n).fill(0n);
  const T = new Array<bigint>(2 * n).fill(0n);
  let V = 0n;
  for (let i = 0; i < n; i++) {
    progress({ stage: "upper", done: n + i, total: 2 * n });
    for (let j = 0; j < n; j++) {
      const n2X = N * N * product(factors, i, j);
      const Y = n2X + N * (r[i] + c[j]) - t;
      if (Y < 0n) reject("upper", `the repaired density is negative in row ${i}, column ${j}`);
      rows[i] += Y;
      columns[j] += Y;
      T[i + j] += Y;
      T[i + n - 1 - j] += Y;
      V += (Y * Y) / n2X + 1n;
    }
  }
  const nZ = N ** 3n * Q ** 4n;
  const isUniform = [...rows, ...columns].every((total) => total === nZ);
  ensure(isUniform, "upper", "a row or column of the repaired density does not sum to n");
  return { T, V };
}
