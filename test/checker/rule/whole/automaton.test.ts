// Checks that go through thousands of windows. In this folder they are not run for every mutant.
import { expect, test } from "vitest";
import { check } from "../../../../checker/index.ts";
import { committedBytes, guessedBytes } from "../automata.ts";

test("the committed certificate is verified", () => {
  expect(check(committedBytes, { kind: "automaton" })).toMatchObject({
    verdict: "verified",
    facts: { states: 1632, longStates: 987, windows: 17245 },
  });
});

test("the automaton guessed from 10^8 columns is rejected at a window", () => {
  expect(check(guessedBytes)).toStrictEqual({
    verdict: "rejected",
    kind: "automaton",
    obligations: ["encoding", "schema", "shape", "start"],
    failure: {
      obligation: "rows",
      message: expect.stringMatching(/^the window .* 0 pieces$/),
      window: [59, 60, 450, 73, 451, 452, 453, 641, 642, 144, 145, 113, 146, 82, 83, 147, 148],
      hint: expect.stringContaining("queens inspect"),
    },
  });
});
