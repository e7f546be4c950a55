import { decode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import {
  checkAntidiagonals,
  checkDiagonals,
  checkGreedy,
  checkRanges,
  checkRows,
} from "../../../checker/rule/obligations.ts";
import { farPatches, nearPatches } from "../../../checker/rule/patches.ts";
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

test.each([
  ["greedy", trade(112)],
  ["greedy", trade(5349)],
  [
    "diagonals",
    [
      [5015, 2],
      [5016, -2],
    ],
  ],
])("only `%s` stands between the moves %j and a false proof", (obligation, moves) => {
  const states = withQueensMoved(moves);
  const failed = new Set();
  for (const patches of [nearPatches(states), farPatches(states)]) {
    for (const patch of patches) {
      for (const check of [checkRows, checkDiagonals, checkAntidiagonals, checkGreedy]) {
        try {
          check(patch);
        } catch (failure) {
          failed.add(failure.obligation);
        }
      }
    }
  }
  expect([...failed]).toEqual([obligation]);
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
    expect(judge(guessed)).toMatch(/^rows: the window .* holds 0 queens$/);
  });
});
