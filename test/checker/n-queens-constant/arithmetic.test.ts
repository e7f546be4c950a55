import fc from "fast-check";
import { expect, test } from "vitest";
import { ceil, floor, lnHi, lnLo, Q } from "../../../checker/n-queens-constant/arithmetic.ts";

// Shrinking three large integers to a least failure would take minutes.
const seeded = { seed: 1, numRuns: 200, endOnFailure: true };
const positive = fc.bigInt(1n, 2n ** 170n);

test("floor and ceil round the right way on both sides of zero", () => {
  const numerators = [-7n, -6n, -1n, 0n, 1n, 6n, 7n];
  expect(numerators.map((a) => floor(a, 3n))).toEqual([-3n, -2n, -1n, 0n, 0n, 2n, 2n]);
  expect(numerators.map((a) => ceil(a, 3n))).toEqual([-2n, -2n, 0n, 0n, 1n, 2n, 3n]);
});

// The last column is 2^96 ln(a/b) rounded down, from mpmath at 70 digits.
test.each([
  [2n, 1n, 54916777467707473351141471128n],
  [1n, 2n, -54916777467707473351141471129n],
  [3n, 2n, 32124255479057406416523745725n],
  [10n, 1n, 182429585950654714090129938606n],
  [1n, 10n, -182429585950654714090129938607n],
  [1n, Q, -1757336878966639147236527076097n],
  [2n ** 40n - 1n, Q, 439334219741587729215093808320n],
  [Q + 1n, Q, 18446744071562067968n],
  [Q - 1n, Q, -18446744075857035265n],
  [2n * Q - 1n, Q, 54916777458484101313749824407n],
  [10n ** 60n, 7n, 10791604271511772142089668932091n],
  [7n, 10n ** 60n, -10791604271511772142089668932092n],
])("ln(%s/%s) is enclosed to 24 places", (a, b, below) => {
  expect(lnLo(a, b)).toBeLessThanOrEqual(below);
  expect(lnHi(a, b)).toBeGreaterThan(below);
  expect(lnHi(a, b) - lnLo(a, b)).toBeLessThan(2n ** 14n);
});

// One step rounded the wrong way, or a missing tail, hides in the slack of the other steps. So these
// are the exact results of the method in docs/proofs/n-queens-constant.md, from a separate program.
test.each([
  [2n, 1n, 54916777467707473351141471110n, 54916777467707473351141471145n],
  [1n, 2n, -54916777467707473351141471145n, -54916777467707473351141471110n],
  [199n, 100n, 54519642989502160058712614313n, 54519642989502160058712614346n],
  [10n, 1n, 182429585950654714090129938543n, 182429585950654714090129938682n],
  [1n, 10n, -182429585950654714090129938685n, -182429585950654714090129938511n],
])("the bounds on ln(%s/%s) are the method's to the last unit", (a, b, lo, hi) => {
  expect([lnLo(a, b), lnHi(a, b)]).toEqual([lo, hi]);
});

test("a logarithm far smaller than 1/M is still enclosed", () => {
  const big = 2n ** 200n;
  expect(lnLo(big + 1n, big)).toBe(0n);
  expect(lnHi(big + 1n, big)).toBeGreaterThan(0n);
  expect(lnLo(big - 1n, big)).toBeLessThan(0n);
  expect(lnHi(big - 1n, big)).toBeGreaterThanOrEqual(0n);
});

test("ln 1 is exactly 0", () => {
  expect([lnLo(Q, Q), lnHi(Q, Q)]).toEqual([0n, 0n]);
});

test("the bounds agree with ln(a/b) + ln(b/c) = ln(a/c)", () => {
  const property = fc.property(positive, positive, positive, (a, b, c) => {
    expect(lnLo(a, b) + lnLo(b, c)).toBeLessThanOrEqual(lnHi(a, c));
    expect(lnHi(a, b) + lnHi(b, c)).toBeGreaterThanOrEqual(lnLo(a, c));
  });
  fc.assert(property, seeded);
});

test("an argument that is not positive throws instead of looping", () => {
  expect(() => lnLo(0n, 1n)).toThrow("takes positive integers");
  expect(() => lnHi(1n, 0n)).toThrow("takes positive integers");
});
