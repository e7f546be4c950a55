import { expect, test } from "vitest";
import { M, Q } from "../../../checker/n-queens-constant/arithmetic.ts";
import { sumRepaired, upperBound } from "../../../checker/n-queens-constant/upper.ts";
import { entries } from "./witnesses.ts";

const quiet = () => {};

test("factors that need a large repair give a bound just above the relaxed U(y)", () => {
  const A = entries(1.5, 2, 2.25);
  const B = entries(2, 1.75, 2.5);
  const C = entries(0.75, 0.5, 0.375, 0.5, 0.625);
  const error = upperBound({ n: 3, A, B, C }, quiet) - 159146338040287640347538562685n;
  expect(error).toBeGreaterThan(0n);
  expect(error).toBeLessThan(1000n);
});

const uniform = { n: 2, A: entries(1, 1), B: entries(1, 1), C: entries(1, 1, 1) };

test("the second pass sums a density that needs no repair", () => {
  const Z = 4n * Q ** 4n;
  expect(sumRepaired(uniform, { r: [0n, 0n], c: [0n, 0n], t: 0n }, quiet)).toEqual({
    T: [2n * Z, 4n * Z, 2n * Z, 0n],
    V: 4n * (Z + 1n),
  });
});

test.each([
  ["rows", { r: [1n, -1n], c: [0n, 0n], t: 0n }],
  ["columns", { r: [0n, 0n], c: [1n, -1n], t: 0n }],
])("the second pass rejects a repair that spoils the %s", (_, deficits) => {
  expect(() => sumRepaired(uniform, deficits, quiet)).toThrow(
    expect.objectContaining({ obligation: "upper", message: expect.stringContaining("sum to n") }),
  );
});

test("a repaired density may be 0 in a cell, but not one unit of Y less", () => {
  const A = entries(0.25, 1.5, 2);
  const B = entries(1.5, 0.5, 0.75);
  const C = entries(0.5, 1, 1.5, 1.75, 1.25);
  expect(upperBound({ n: 3, A, B, C }, quiet)).toBeGreaterThan(2n * M);
  const deficits = { r: [0n, 0n], c: [0n, 0n], t: 4n * Q ** 4n + 1n };
  expect(() => sumRepaired(uniform, deficits, quiet)).toThrow("negative in row 0, column 0");
});
