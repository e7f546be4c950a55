// Whole files of the kind `rule`, true and false, for rules with small automata.
import { createHash } from "node:crypto";
import { encode } from "@msgpack/msgpack";
import { expect, test, vi } from "vitest";
import { check } from "../../../checker/index.ts";
import { limit } from "../../../checker/verdict.ts";
import { abridged, judge } from "./judge.ts";
import { early, late, leaps } from "./rule-forgeries.ts";
import { truths } from "./rule-truths.ts";
import { under, value1, wythoff } from "./rules.ts";

vi.mock("../../../checker/verdict.ts", async (original) => {
  const verdict = await original();
  return { ...verdict, limit: vi.fn(verdict.limit) };
});

test("Wythoff's game: the whole verdict", () => {
  const bytes = encode(wythoff());
  expect(createHash("sha256").update(bytes).digest("hex")).toMatch(/^6cb216d752458801/);
  const verdict = check(bytes, { kind: "rule", expect: { rule: "wythoff" } });
  expect(Object.keys(verdict.facts)[0]).toBe("rule");
  expect(verdict).toStrictEqual({
    verdict: "verified",
    kind: "rule",
    obligations: "encoding schema rule shape start values rows diagonals leaps greedy ranges".split(
      " ",
    ),
    facts: {
      rule: "wythoff",
      states: 4,
      longStates: 3,
      windows: 7,
      upperLow: "(0 + 0 sqrt 5)/1",
      upperLowDecimal: "0.000000000000",
      upperHigh: "(-1 + 1 sqrt 5)/2",
      upperHighDecimal: "0.618033988750",
      lowerLow: "(-3 + 1 sqrt 5)/2",
      lowerLowDecimal: "-0.381966011251",
      lowerHigh: "(0 + 0 sqrt 5)/1",
      lowerHighDecimal: "0.000000000000",
    },
    statement:
      'Under the rule "wythoff", the automaton gives the row q(n) of the piece of each value in ' +
      "every column n >= 0. Every row and every diagonal holds exactly one piece of each value. " +
      "A piece is upper if q(n) >= n. Value 0: 0.000000000000 <= q(n) - n phi <= 0.618033988750 " +
      "for every upper piece and -0.381966011251 <= q(n) - n/phi <= 0.000000000000 for every " +
      "lower piece. These are exact constants rounded outward, and each of those is the best " +
      "possible.",
    trusted: [
      expect.stringMatching(
        /^The short argument .* one patch .* "Why that proves c = q" in .* docs\/rules\.md, and uses no lemma/,
      ),
    ],
  });
});

test.each([...early, ...late])("not verified: %s", (_, make, failure) => {
  expect(abridged(judge(make())).slice(0, failure.length)).toBe(failure);
});

test.each(truths)("verified: %s", (_, make, facts) => {
  expect(check(encode(make()))).toMatchObject({ verdict: "verified", facts });
});

test("a leap of 64 columns and rows is within the limits", () => {
  const certificate = under(wythoff, { leaps: leaps("64,-64") });
  certificate.low.pop();
  expect(judge(certificate)).toBe("shape: there is not one low per state");
});

test("two layers: the facts are the higher one's, and the statement has both", () => {
  const calls = [];
  const verdict = check(encode(value1()), { onProgress: (progress) => calls.push(progress) });
  expect(verdict.facts).toMatchObject({
    rule: "wythoff value 1",
    states: 230,
    windows: 2195,
    upperLowDecimal: "-4.559200278734",
    upperHighDecimal: "1.965558146252",
    lowerLowDecimal: "-1.214781741248",
    lowerHighDecimal: "2.817740733776",
  });
  expect(verdict.statement).toMatch(
    /Value 0: 0\.000000000000 <= .* piece\. Value 1: -4\.559200278734 <= /,
  );

  // W = 12, so each layer has 1512 near patches.
  expect(limit).toHaveBeenLastCalledWith("the number of windows", 2195, 333_333);
  expect(calls).toEqual([
    ...[1, 2].map((k) => ({ stage: "windows", done: 1000 * k })),
    ...[1, 2, 3, 4, 5, 6, 7].map((k) => ({ stage: "greedy", done: 1000 * k, total: 7414 })),
  ]);
});
