import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { prove } from "../../../src/explorer/certify.ts";
import { shipped } from "../../support/run.ts";

const interval = ({ facts }) => [facts.alphaLow, facts.alphaHigh].map(Number);
const fresh = (grids) => prove({ kind: "n-queens-constant", ...grids }).verdict;

test("a fresh certificate proves the released interval to nine places", () => {
  const released = check(shipped("n-queens-constant"));
  expect(released.facts).toMatchObject({ lowerGrid: 2560, upperGrid: 1100 });
  const ninePlaces = (verdict) => interval(verdict).map((end) => end.toFixed(9));
  expect(ninePlaces(fresh())).toEqual(ninePlaces(released));

  const [low, high] = interval(released);
  expect(low).toBeGreaterThan(1.944000752);
  expect(high).toBeLessThan(1.944001082);
});

test("the grids of Nobel, Agrawal and Boyd give their interval", () => {
  expect(interval(fresh({ lower: 2048, upper: 1024 }))).toEqual([1.944000752019, 1.94400108131]);
});

test("an interpolated grid closes the gap as a solved one does: doubling quarters it", () => {
  const [a, b, c] = [1024, 2048, 4096].map((lower) => interval(fresh({ lower, upper: 3 }))[0]);
  expect((b - a) / (c - b)).toBeCloseTo(4, 3);
});
