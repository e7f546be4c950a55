// A rounding in the wrong direction moves a bound by about 2^-96, which no claim can show. So here
// each rounding in turn errs by a lot to its own side, and the result must never gain by that.
import { expect, test, vi } from "vitest";
import { check } from "../../../checker/index.ts";
import { M } from "../../../checker/n-queens-constant/arithmetic.ts";
import { expMinusAlpha, ONE } from "../../../checker/n-queens-constant/interval.ts";
import { lowerBound } from "../../../checker/n-queens-constant/lower.ts";
import { upperBound } from "../../../checker/n-queens-constant/upper.ts";
import { outcome } from "../certificates.ts";
import { certificate, entries, grid4, weakest } from "./witnesses.ts";

const roundings = vi.hoisted(() => ({ count: 0, loosen: (value) => value }));

// `loosen` is told each result, the side (-1n or 1n) to which it may err, and the number of the call.
vi.mock("../../../checker/n-queens-constant/arithmetic.ts", async (importOriginal) => {
  const real = await importOriginal();
  const loose = (round, side) => (a, b) => roundings.loosen(round(a, b), side, roundings.count++);
  return {
    ...real,
    floor: loose(real.floor, -1n),
    lnLo: loose(real.lnLo, -1n),
    ceil: loose(real.ceil, 1n),
    lnHi: loose(real.lnHi, 1n),
  };
});

function run(compute, loosen = (value) => value) {
  Object.assign(roundings, { count: 0, loosen });
  return compute();
}

const crude = (value, side) => value + (side * M) / 1024n;

/** The next multiple of M on that side, so that a bound can equal a claim. */
const whole = (value, side) => side * (-((-side * value) >> 96n) << 96n);

/** How far the bound moves with each one of its roundings. */
function moves(compute) {
  const bound = run(compute);
  return Array.from({ length: roundings.count }, (_, k) => {
    return run(compute, (value, side, call) => (call === k ? crude(value, side) : value)) - bound;
  });
}

const n = 3;
const quiet = () => {};

test("every rounding lowers the lower bound", () => {
  const R = entries(0.5, 1.25, 2.75);
  const D = entries(0.75, 0.5, 0.375, 0.25, 0.625, 1.5);
  const found = moves(() => lowerBound({ n, R, D }, quiet));
  const [logarithms, divisions] = [3 * n, 2];
  expect(found).toHaveLength(logarithms + divisions);
  expect(found.filter((move) => move >= 0n)).toEqual([]);
});

test("every rounding raises the upper bound", () => {
  const A = entries(1.5, 2, 2.25);
  const B = entries(2, 1.75, 2.5);
  const C = entries(0.75, 0.5, 0.375, 0.5, 0.625);
  const found = moves(() => upperBound({ n, A, B, C }, quiet));
  const [logarithms, divisions] = [4 * n - 1 + 3 * n, 3 * n + 3];
  expect(found).toHaveLength(logarithms + divisions);
  expect(found.filter((move) => move <= 0n)).toEqual([]);
});

test("cruder logarithms widen the interval for e^-alpha at both ends", () => {
  const compute = () => expMinusAlpha(1944000752000n, 1944001082000n);
  const [w1, w2] = run(compute);
  const [crude1, crude2] = run(compute, crude);
  expect(crude1).toBeLessThan(w1);
  expect(crude2).toBeGreaterThan(w2);
});

test("an end of the interval for e^-alpha may have a logarithm that equals the claim", () => {
  const aroundEToMinus2 = [135335283236n, 135335283237n];
  expect(run(() => expMinusAlpha(2n * ONE, 2n * ONE), whole)).toEqual(aroundEToMinus2);
});

test("the upper claim may equal the bound", () => {
  const [A, B, C] = [grid4.upper.A, grid4.upper.B, grid4.upper.C].map((v) => v.map(BigInt));
  const claim = (run(() => upperBound({ n: 4, A, B, C }, quiet), whole) / M) * ONE;
  const verdicts = [claim, claim - 1n].map((units) => {
    const bytes = certificate({ lower: { claim: weakest.lower }, upper: { claim: String(units) } });
    return outcome(run(() => check(bytes), whole));
  });
  expect(verdicts).toEqual(["verified", "rejected upper"]);
});
