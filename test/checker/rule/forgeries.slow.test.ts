import { decode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import * as obligations from "../../../checker/rule/obligations.ts";
import { patches } from "../../../checker/rule/patches.ts";
import { checkRanges } from "../../../checker/rule/ranges.ts";
import {
  certificateOf,
  committed,
  firstWrongColumn,
  guessedBytes,
  withQueensMoved,
} from "./automata.ts";
import { nearlyRight, rightForLong, trade, wrongRanges } from "./forgeries.ts";
import { judge } from "./judge.ts";
import { asIntegers } from "./solver.ts";

test("the tests' solver finds the committed ranges", () => {
  expect(certificateOf(committed().states)).toEqual(committed());
});

test.each([...nearlyRight, ...rightForLong])(
  "rejected, though its ranges are right: %s",
  (_, make, failure) => {
    const certificate = certificateOf(make());
    expect(() => checkRanges(certificate.states, asIntegers(certificate))).not.toThrow();
    expect(judge(certificate)).toMatch(failure);
  },
);

test.each(wrongRanges)("rejected: %s", (_, make, failure) => {
  expect(judge(make())).toMatch(failure);
});

test.each([1013, 5349])("only `greedy` stands between the trade at %i and a false proof", (n) => {
  const { checkRows, checkDiagonals, checkAntidiagonals, checkGreedy, listWindows } = obligations;
  const states = withQueensMoved(trade(n));
  const rule = { game: "greedy", leaps: [], first: [] };
  const failed = new Set();
  for (const patch of patches(states, 8, listWindows(states, 8, Infinity, { progress() {} }))) {
    for (const check of [checkRows, checkDiagonals, checkAntidiagonals, checkGreedy]) {
      try {
        check(patch, rule, [], 5);
      } catch (failure) {
        failed.add(failure.obligation);
      }
    }
  }
  expect([...failed]).toEqual(["greedy"]);
});

describe("the automaton guessed from 10^8 columns", () => {
  const guessed = decode(guessedBytes);

  test("has 1632 states, and is right up to column 114130558", () => {
    expect(guessed.states).toHaveLength(1632);
    expect(firstWrongColumn(guessed.states)).toBe(114130558n);
  });

  test("carries its own correct ranges", () => {
    expect(guessed).toEqual(certificateOf(guessed.states));
    expect(() => checkRanges(guessed.states, asIntegers(guessed))).not.toThrow();
  });

  test("is rejected at a window", () => {
    expect(judge(guessed)).toMatch(/^rows: the window .* holds 0 pieces$/);
  });
});
