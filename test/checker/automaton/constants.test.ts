import { expect, test } from "vitest";
import { insideTheorem1 } from "../../../checker/automaton/constants.ts";

// 5/phi = 3.0901699...
const justInside = {
  upperLow: [-309n, 0n, 100n],
  upperHigh: [309n, 0n, 100n],
  lowerLow: [-709n, 0n, 100n],
  lowerHigh: [709n, 0n, 100n],
};

test("constants just inside the bounds of Theorem 1 are inside", () => {
  expect(insideTheorem1(justInside)).toBe(true);
});

test.each([
  ["upperLow", [5n, -5n, 2n]],
  ["upperHigh", [-5n, 5n, 2n]],
  ["lowerLow", [-3n, -5n, 2n]],
  ["lowerHigh", [3n, 5n, 2n]],
])("%s on its bound is not", (name, bound) => {
  expect(insideTheorem1({ ...justInside, [name]: bound })).toBe(false);
});
