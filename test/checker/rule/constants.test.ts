import { expect, test } from "vitest";
import { bestConstants, insideTheorem1 } from "../../../checker/rule/constants.ts";
import { exactText, integer } from "../../../checker/rule/surd.ts";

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

test("a second child's digit lowers its distance on side L, and not on side U", () => {
  const states = [
    [[0], "U", 1],
    [[0], "L", 3],
  ];
  const ranges = { low: [-10, -20].map(integer), high: [10, 20].map(integer) };
  expect(Object.values(bestConstants(states, ranges)).map(exactText)).toEqual(
    [-9, 11, -18, 22].map((n) => `(${n} + 0 sqrt 5)/1`),
  );
});
