// Rounded division and the logarithm. A real number x is held as an integer bound on M x.

export const M = 2n ** 96n;

/** An entry of a certificate's vector stands for the real number entry / Q. */
export const Q = 2n ** 32n;

/** a / b rounded down, for b > 0. BigInt's own division rounds toward zero. */
export function floor(a: bigint, b: bigint): bigint {
  return a % b < 0n ? a / b - 1n : a / b;
}

/** a / b rounded up, for b > 0. */
export function ceil(a: bigint, b: bigint): bigint {
  return -floor(-a, b);
}

export function sum(terms: bigint[]): bigint {
  return terms.reduce((total, term) => total + term, 0n);
}

/**
 * A bound on M ln(a/b), for b <= a <= 2b: from below if `div` is floor, from above if it is ceil.
 *
 *   ln(a/b) = sum over k >= 0 of 2 z^(2k+1) / (2k+1),  where 0 <= z = (a-b)/(a+b) <= 1/3.
 *
 * t bounds M z^(2k+1). Nothing is negative, so every rounding errs to the same side. The terms from
 * k = 30 on add up to between 0 and 2 z^61 / (61 (1 - z^2)) <= z^61, which the last t covers.
 */
function series(a: bigint, b: bigint, div: typeof floor): bigint {
  let t = div((a - b) * M, a + b);
  const z2 = div(t * t, M);
  let total = 0n;
  for (let k = 0n; k < 30n; k++) {
    total += div(2n * t, 2n * k + 1n);
    t = div(t * z2, M);
  }
  return div === ceil ? total + t : total;
}

const LN2_LO = series(2n, 1n, floor);
const LN2_HI = series(2n, 1n, ceil);

/** [e, c, d] with a/b = 2^e c/d and d <= c < 2d. */
function reduce(a: bigint, b: bigint): [bigint, bigint, bigint] {
  if (a <= 0n || b <= 0n) throw new RangeError("the logarithm takes positive integers");
  let [e, c, d] = [0n, a, b];
  for (; c < d; e--) c *= 2n;
  for (; c >= 2n * d; e++) d *= 2n;
  return [e, c, d];
}

/** lnLo(a, b) <= M ln(a/b). A negative e turns an upper bound on ln 2 into a lower one on e ln 2. */
export function lnLo(a: bigint, b: bigint): bigint {
  const [e, c, d] = reduce(a, b);
  return series(c, d, floor) + e * (e < 0n ? LN2_HI : LN2_LO);
}

/** lnHi(a, b) >= M ln(a/b). */
export function lnHi(a: bigint, b: bigint): bigint {
  const [e, c, d] = reduce(a, b);
  return series(c, d, ceil) + e * (e < 0n ? LN2_LO : LN2_HI);
}
