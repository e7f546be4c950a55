import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutRule } from "../../../src/model/board/layout.ts";
import { parseRule } from "../../../src/model/board/rule-text.ts";
import { literalRows } from "../../support/rules.ts";

const laidOut = (rule, columns) => layOutRule(rule, columns).map((rows) => [...rows]);

test("any rule is laid out as it is defined", () => {
  const leap = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: -9, max: 14 }));
  const rules = fc.record({
    game: fc.constantFrom("greedy", "wythoff"),
    leaps: fc.array(leap, { maxLength: 16 }),
    first: fc.constant([]),
    value: fc.nat(7),
  });
  const agrees = fc.property(rules, fc.constantFrom(0, 1, 2, 33, 700), (rule, columns) => {
    expect(laidOut(rule, columns)).toEqual(literalRows(rule, columns));
  });
  fc.assert(agrees, { seed: 22, numRuns: 100 });
});

test.each(["misere", "greedy first 900,3", "wythoff leap 1,2 first 50,0,7"])("so is %s", (text) => {
  const rule = parseRule(text);
  expect(laidOut(rule, 3000)).toEqual(literalRows(rule, 3000));
});

test("a first piece far above the board attacks nothing on it", () => {
  const [rows] = laidOut(parseRule("wythoff first 4294967295"), 6);
  expect(rows).toEqual([4294967295, 0, 2, 1, 5, 7]);
});

test("more than 10^7 columns are refused at once", () => {
  expect(() => layOutRule(parseRule("greedy"), 10_000_001n)).toThrow(
    /10\^7 columns.*--certificate/,
  );
});
