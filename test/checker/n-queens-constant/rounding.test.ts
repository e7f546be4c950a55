// A rounding in the wrong direction moves a bound by about 2^-96, which no claim can show. So here
// each rounding in turn errs by a lot to its own side, and the result must never gain by that.
import { expect, test, vi } from "vitest";
import { expMinusAlpha } from "../../../checker/n-queens-constant/interval.ts";
import { lowerBound } from "../../../checker/n-queens-constant/lower.ts";
import { upperBound } from "../../../checker/n-queens-constant/upper.ts";
import { entries } from "./witnesses.ts";

const roundings = vi.hoisted(() => ({ count: 0, loosens: () => false }));

vi.mock("../../../checker/n-queens-constant/arithmetic.ts", async (importOriginal) => {
  const real = await importOriginal();
  const loose = (round, error) => (a, b) =>
    round(a, b) + (roundings.loosens(roundings.count++) ? error : 0n);
  const error = real.M / 1024n;
  return {
    ...real,
    floor: loose(real.floor, -error),
    lnLo: loose(real.lnLo, -error),
    ceil: loose(real.ceil, error),
    lnHi: loose(real.lnHi, error),
  };
});

function run(compute, loosens = () => false) {
  Object.assign(roundings, { count: 0, loosens });
  return compute();
}

/** How far the bound moves with each one of its roundings. */
function moves(compute) {
  const bound = run(compute);
  return Array.from({ length: roundings.count }, (_, k) => run(compute, (at) => at === k) - bound);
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
  const [crude1, crude2] = run(compute, () => true);
  expect(crude1).toBeLessThan(w1);
  expect(crude2).toBeGreaterThan(w2);
});
