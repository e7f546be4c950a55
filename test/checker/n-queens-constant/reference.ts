// Both bounds in doubles, from their definitions: a sum over every triangle and strip of the square,
// without the checker's shortened formulas, its two inequalities or its logarithm.

const total = (terms) => terms.reduce((a, b) => a + b, 0);
const upTo = (n) => Array.from({ length: n }, (_, i) => i);
const reals = (vector) => vector.map((entry) => Number(entry) / 2 ** 32);
const g = (x) => (x === 0 ? 0 : x * Math.log(x));

/** The mean of g from u to v. Near u = v, its Taylor series avoids the cancellation. */
function h(u, v) {
  const H = (x) => (x * x * (2 * Math.log(x) - 1)) / 4;
  const [middle, width] = [(u + v) / 2, u - v];
  if (Math.abs(width) < 1e-3 * middle) return g(middle) + width ** 2 / (24 * middle);
  return (H(u) - H(v)) / width;
}

/** Every triangle, with its strip in each diagonal direction. */
function triangles(n) {
  return upTo(n * n).flatMap((cell) => {
    const [i, j] = [Math.floor(cell / n), cell % n];
    const [a, d] = [i + j, n - 1 + j - i];
    const sides = { N: [a, d + 1], E: [a + 1, d + 1], S: [a + 1, d], W: [a, d] };
    return Object.entries(sides).map(([side, strips]) => ({ i, j, side, strips }));
  });
}

/** L(R, D). */
export function dualValue(half) {
  const { n } = half;
  const [R, D] = [half.R, half.D].map(reals);
  const w = triangles(n).map(({ i, j, strips: [k, l] }) => R[i] * R[j] * D[k] * D[l]);
  return 6 + (2 * (total([...R, ...D].map(Math.log)) - total(D))) / n - total(w) / (4 * n * n);
}

/** F of the repaired product of A, B and C, or Infinity if that is not feasible. */
export function densityValue(half) {
  const { n } = half;
  const [A, B, C] = [half.A, half.B, half.C].map(reals);
  const x = upTo(n).map((i) => upTo(n).map((j) => A[i] * B[j] * C[i + j] * C[i + n - 1 - j]));
  const rows = x.map((row) => total(row) / n);
  const columns = upTo(n).map((j) => total(x.map((row) => row[j])) / n);
  const y = (i, j) => x[i][j] - rows[i] - columns[j] + total(rows) / n + 1;

  // 1 - p and 1 - q at the two edges of each strip. A triangle has a side on just one of them.
  const slacks = upTo(2).map(() => upTo(2 * n).map(() => [1, 1]));
  let F = 3;
  for (const { i, j, side, strips } of triangles(n)) {
    const turned = { N: [i, j], E: [n - 1 - j, i], S: [n - 1 - i, n - 1 - j], W: [j, n - 1 - i] };
    const rho = y(...turned[side]);
    if (rho < 0) return Infinity;
    F += g(rho) / (4 * n * n);
    slacks[0][strips[0]][Number("NW".includes(side))] -= rho / (2 * n);
    slacks[1][strips[1]][Number("SW".includes(side))] -= rho / (2 * n);
  }
  if (slacks.flat(2).some((slack) => slack <= 0)) return Infinity;
  return F + total(slacks.flat().map(([u, v]) => h(u, v))) / n;
}
