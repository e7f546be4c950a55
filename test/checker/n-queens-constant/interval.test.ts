import fc from "fast-check";
import { expect, test } from "vitest";
import { decimal, expMinusAlpha, ONE } from "../../../checker/n-queens-constant/interval.ts";

test.each([
  [0n, "0.000000000000"],
  [-1n, "-0.000000000001"],
  [1944000752000n, "1.944000752000"],
  [-12000000000034n, "-12.000000000034"],
])("%s units are %s", (x, text) => {
  expect(decimal(x)).toBe(text);
});

// The powers of e are from mpmath.
test.each([
  [1944000752000n, 1944001082000n, 143130127211n, 143130174445n],
  [1n, 27n * ONE, 1n, ONE],
  [0n, 28n * ONE, 0n, ONE],
  [-(10n ** 99n), 10n ** 99n, 0n, ONE],
])("alpha in [%s, %s] gives e^-alpha in [%s, %s]", (low, high, w1, w2) => {
  expect(expMinusAlpha(low, high)).toEqual([w1, w2]);
});

test("the interval for e^-alpha holds it, and is one unit wide when alpha is known", () => {
  const property = fc.property(fc.noBias(fc.bigInt(1n, 30n * ONE)), (alpha) => {
    const [w1, w2] = expMinusAlpha(alpha, alpha).map(Number);
    const power = 1e12 * Math.exp(-Number(alpha) / 1e12);
    expect([w1, w2]).toEqual([Math.floor(power), Math.ceil(power)]);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
