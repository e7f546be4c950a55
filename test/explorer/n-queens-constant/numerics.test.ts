import { expect, test } from "vitest";
import { converge, sum } from "../../../src/explorer/n-queens-constant/numerics.ts";

test("a sum keeps what plain addition drops", () => {
  expect(sum(4, (i) => [1, 1e100, 1, -1e100][i])).toBe(2);
  expect(sum(1e6, () => 0.1)).toBe(1e5);
});

test.each([1, Number.NaN])("sweeps that keep changing by %d end in an error", (change) => {
  expect(() => converge("solving", () => change)).toThrow("no convergence");
});
