import { expect, test } from "vitest";
import { lowerBound } from "../../../checker/n-queens-constant/lower.ts";
import { entries } from "./witnesses.ts";

test("multipliers without symmetry give a bound just below L(R, D)", () => {
  const R = entries(0.5, 1.25, 2.75);
  const D = entries(0.75, 0.5, 0.375, 0.25, 0.625, 1.5);
  const error = 68505595397081002002637375031n - lowerBound({ n: 3, R, D }, () => {});
  expect(error).toBeGreaterThanOrEqual(0n);
  expect(error).toBeLessThan(1000n);
});
