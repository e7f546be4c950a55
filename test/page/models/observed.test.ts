import { expect, test } from "vitest";
import { observeDistances } from "../../../src/page/models/observed.ts";

test("the first ten queens are 0, 2, 4, 1, 3, 8, 10, 12, 14, 5", () => {
  const { upper, lower, extremes, discrepancies, tally } = observeDistances(10);
  expect([...upper.columns]).toEqual([0, 1, 2, 5, 6, 7, 8]);
  expect([...lower.columns]).toEqual([3, 4, 9]);
  expect(upper.distances[1]).toBeCloseTo(0.381966, 6);
  expect(lower.distances[0]).toBeCloseTo(-0.854102, 6);
  expect(extremes.upper).toEqual({
    low: { column: 5, decimal: "-0.090169943749" },
    high: { column: 8, decimal: "1.055728090001" },
  });
  expect([extremes.lower.low.column, extremes.lower.high.column]).toEqual([3, 4]);
  expect([...discrepancies]).toEqual([1, -1, 1]);
  expect(tally).toEqual([
    { value: -1, times: 1 },
    { value: 1, times: 2 },
  ]);
});

test("d_j - j takes the values -4..2", () => {
  expect(observeDistances(10_000).tally.map(({ value }) => value)).toEqual([
    -4, -3, -2, -1, 0, 1, 2,
  ]);
});
