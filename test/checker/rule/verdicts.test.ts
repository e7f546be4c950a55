// Files of the kind `rule` that get as far as the patches. Mutants meet these last, as they cost most.
import { encode } from "@msgpack/msgpack";
import { expect, test, vi } from "vitest";
import { check } from "../../../checker/index.ts";
import { limit } from "../../../checker/verdict.ts";
import { abridged, judge } from "./judge.ts";
import { late } from "./rule-forgeries.ts";
import { truths } from "./rule-truths.ts";
import { value1 } from "./rules.ts";

vi.mock("../../../checker/verdict.ts", async (original) => {
  const verdict = await original();
  return { ...verdict, limit: vi.fn(verdict.limit) };
});

test.each(late)("not verified: %s", (_, make, failure) => {
  expect(abridged(judge(make())).slice(0, failure.length)).toBe(failure);
});

test.each(truths)("verified: %s", (_, make, facts) => {
  expect(check(encode(make()))).toMatchObject({ verdict: "verified", facts });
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
    /the piece of each value from 0 to 1 in every .* one piece of each value from 0 to 1\. /,
  );
  expect(verdict.statement).toMatch(
    /Value 0: 0\.000000000000 <= .* piece\. In order, the constants are 0, \(-1 \+ sqrt 5\)\/2, \(-3 \+ sqrt 5\)\/2, 0\. Value 1: -4\.559200278734 <= /,
  );

  // W = 12, so each layer has 1512 near patches.
  expect(limit).toHaveBeenLastCalledWith("the number of windows", 2195, 333_333);
  expect(calls).toEqual([
    ...[1, 2].map((k) => ({ stage: "windows", done: 1000 * k })),
    ...[1, 2, 3, 4, 5, 6, 7].map((k) => ({ stage: "greedy", done: 1000 * k, total: 7414 })),
  ]);
});
