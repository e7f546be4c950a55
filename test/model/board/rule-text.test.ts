import { expect, test } from "vitest";
import { formatRule } from "../../../src/model/board/rule.ts";
import { parseRule } from "../../../src/model/board/rule-text.ts";

test.each([
  ["  WYTHOFF\tLeap 2 , 1\r\nleap1,2 ", "wythoff leap 1,2 leap 2,1"],
  ["value=1; leap (10, -2), leap 9 +0 Greedy", "greedy leap 9,0 leap 10,-2 value 1"],
  [
    "wythoff leap 1,\u22122 leap 1,- 2 leap 1,-10 leap 2,-0",
    "wythoff leap 1,-10 leap 1,-2 leap 2,0",
  ],
  ["first 1, 3 value 0 greedy", "greedy first 1,3"],
  ["wythoff first 1,0", "wythoff first 1,0"],
  ["wythoff first 1,500", "wythoff first 1,500"],
  ["wythoff leap 01,02", "wythoff leap 1,2"],
  ["Wythoff, leap (1,2), (2,1)", "wythoff leap 1,2 leap 2,1"],
  ["Wythoff's game with leaps [(2, 1) and (1, 2)]", "wythoff leap 1,2 leap 2,1"],
  ["greedy leap 1,2 2,1", "greedy leap 1,2 leap 2,1"],
  ["maharaja", "wythoff leap 1,2 leap 2,1"],
  ["Maharaja Nim, value 1", "wythoff leap 1,2 leap 2,1 value 1"],
  ["misere", "wythoff first 1"],
  ["Mis\u00e8re Wythoff", "wythoff first 1"],
  ["greedy misere", "greedy first 1"],
  ["misere maharaja", "wythoff leap 1,2 leap 2,1 first 1"],
])("%j is read", (text, rule) => {
  expect(formatRule(parseRule(text))).toBe(rule);
});

test.each([
  ["", /names 0 games/],
  ["greedy wythoff", /names 2 games/],
  ["wythof", /"wythof" is neither/],
  ["2 greedy", /belongs to no clause/],
  ["greedy 2", /takes no numbers/],
  ["greedy leap 1", /two numbers, not 1/],
  ["greedy leap 1,2 2", /two numbers, not 3/],
  ["greedy leap (1,2,2), (1)", /cuts a leap in two/],
  ["wythoff first 1,000", /"1,000" looks like one number/],
  ["wythoff leap 1,000", /"1,000" looks like one number/],
  ["wythoff first 7, 12\u00a0050", /looks like one number/],
  ["greedy maharaja", /names 2 games/],
  ["maharaja 2,3", /takes no numbers/],
  ["misere first 2", /takes no other/],
  ["greedy leap 1.5,2", /"1.5" is neither/],
  ["greedy leap 0,2", /K must be .* from 1 to 64/],
  ["greedy leap 1,-65", /L must be .* from -64 to 64/],
  [`greedy ${Array.from({ length: 17 }, (_, i) => `leap 1,${i}`)}`, /at most 16 leaps/],
  ["greedy value", /without a number/],
  ["greedy value 1,2", /one number/],
  ["greedy value 1 value 1", /more than once/],
  ["greedy value 8", /from 0 to 7/],
  ["greedy first 1 value 1", /only with value 0/],
  ["greedy first -1", /a row of "first"/],
  [`greedy first ${Array(101).fill(0)}`, /at most 100 rows/],
  ["greedy first 0,2,0", /column 0, row 0 attacks that in column 2, row 0/],
  ["wythoff first 5,0,1", /column 1, row 0 attacks that in column 2, row 1/],
  ["greedy first 1,0", /attacks/],
  ["wythoff first 0,2 leap 1,2", /attacks/],
])("rule %# is refused", (text, message) => {
  expect(() => parseRule(text)).toThrow(
    expect.objectContaining({ code: "input", message: expect.stringMatching(message) }),
  );
});
