import { expect, test } from "vitest";
import { decode } from "../../../checker/decode.ts";
import { estimate } from "../../../src/games/n-queens/estimate.ts";
import { shipped } from "../../support/run.ts";

const constant = decode(shipped("n-queens-constant"));

test("the estimate agrees with (0.14313014 n)^n in exact integers", () => {
  for (const n of [18n, 27n, 100n, 345n, 1000n]) {
    const exact = String((14_313_014n * n) ** n / 10n ** (8n * n));
    const figures = (Number(exact.slice(0, 6)) / 1e5).toFixed(1);
    expect(estimate(n, constant)).toMatchObject({
      value: `${figures}e+${exact.length - 1}`,
      digits: String(exact.length),
    });
  }
});

test.each([
  [1001n, "2159"],
  [10n ** 6n, "5.16e+6"],
  [10n ** 15n - 1n, "1.42e+16"],
  [10n ** 15n, "1.42e+16"],
  [10n ** 100n, "9.92e+101"],
  [3n * 10n ** 400n, "1.20e+403"],
])("a large estimate is given by its digits alone (%#)", (n, digits) => {
  expect(estimate(n, constant)).toEqual({ base: expect.closeTo(0.1431301, 7), digits });
});

test("alpha comes from the certificate", () => {
  const other = { lower: { claim: "1000000000000" }, upper: { claim: "3000000000000" } };
  expect(estimate(100n, other).base).toBe(Math.exp(-2));
});
