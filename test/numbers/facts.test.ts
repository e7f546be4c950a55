import { expect, test } from "vitest";
import { bounds, check } from "../../src/index.ts";
import { simpleFact } from "../../src/numbers/facts.ts";
import { shipped } from "../support/run.ts";

test.each([
  ["(1 - 1 sqrt 5)/1", "1 - sqrt 5"],
  ["(0 + 0 sqrt 5)/1", "0"],
  ["(-3 + 0 sqrt 5)/2", "-3/2"],
  ["(-1 + 1 sqrt 5)/2", "(sqrt 5 - 1)/2"],
  ["(0 - 2 sqrt 5)/1", "-2 sqrt 5"],
  ["-0.618033988750", "-0.618033988750"],
  ["wythoff first 1", "wythoff first 1"],
  [1632, 1632],
])("the fact %s is printed as %s", (fact, simple) => {
  expect(simpleFact(fact)).toBe(simple);
});

test("a verdict's constants are then those that bounds prints", () => {
  const { facts } = check(shipped("maharaja"));
  const { upper, lower } = bounds(shipped("maharaja"));
  expect(
    [facts.upperLow, facts.upperHigh, facts.lowerLow, facts.lowerHigh].map(simpleFact),
  ).toEqual([upper.low, upper.high, lower.low, lower.high].map(({ exact }) => exact));
});
