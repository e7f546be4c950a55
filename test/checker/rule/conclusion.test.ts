// What follows the automaton's patches. They take most of a check's time, so here there are none.
import { encode } from "@msgpack/msgpack";
import { expect, test, vi } from "vitest";
import { check } from "../../../checker/index.ts";
import { committed, committedBytes } from "./automata.ts";

vi.mock("../../../checker/rule/patches.ts", () => ({
  far: () => 10,
  firstWindows: () => ["one", "two"],
  childWindows: () => [],
  patches: () => [],
}));

const obligations = [
  "encoding",
  "schema",
  "shape",
  "start",
  "rows",
  "diagonals",
  "antidiagonals",
  "greedy",
  "ranges",
];

test("the committed ranges give the four constants and the statement", () => {
  const verdict = check(committedBytes, { kind: "automaton" });
  expect(verdict).toStrictEqual({
    verdict: "verified",
    kind: "automaton",
    obligations,
    facts: {
      states: 1632,
      longStates: 987,
      windows: 2,
      upperLow: "(1981289645 - 905499171 sqrt 5)/57028870",
      upperLowDecimal: "-0.762211401449",
      upperHigh: "(-121284225 + 85675173 sqrt 5)/57028870",
      upperHighDecimal: "1.232556173953",
      lowerLow: "(-555104555 + 174596629 sqrt 5)/57028870",
      lowerLowDecimal: "-2.887916662450",
      lowerHigh: "(399410370 - 127894904 sqrt 5)/28514435",
      lowerHighDecimal: "3.977938566211",
    },
    statement:
      "The automaton gives the greedy queen q(n) in every column n >= 0. Every row and every " +
      "diagonal holds exactly one queen. -0.762211401449 <= q(n) - n phi <= 1.232556173953 for " +
      "every upper queen and -2.887916662450 <= q(n) - n/phi <= 3.977938566211 for every lower " +
      "queen. These are the four exact constants rounded outward, and each of those is the best " +
      "possible. They lie strictly inside the bounds of Theorem 1, |q(n) - n phi| < 5/phi and " +
      "|q(n) - n/phi| < 4 + 5/phi.",
    trusted: [expect.stringMatching(/docs\/proofs\/rule\.md.*no lemma/)],
  });
});

test("a caller who changes a verdict does not change the next", () => {
  check(committedBytes).trusted.pop();
  expect(check(committedBytes, { expect: { rule: "greedy" } }).trusted).toHaveLength(1);
});

test("an automaton that is right is still rejected if a range is not", () => {
  const certificate = committed();
  certificate.high[1631] = ["1", "0", "1"];
  expect(check(encode(certificate))).toMatchObject({
    obligations: obligations.slice(0, -1),
    failure: { obligation: "ranges" },
  });
});

test("the comparison with Theorem 1 is computed: with no patch to stop it, an offset of 5 fails it", () => {
  const certificate = committed();
  certificate.states[1631].splice(1, 2, "U", 5);
  expect(check(encode(certificate)).statement).toContain("They do not lie strictly inside");
});
