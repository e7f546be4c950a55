import { readFileSync } from "node:fs";
import { encode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { automaton } from "../../../checker/automaton/obligations.ts";
import { check } from "../../../checker/index.ts";
import { outcome, root } from "../certificates.ts";
import { committed, committedBytes } from "./automata.ts";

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

test("the committed certificate is verified, with progress", () => {
  const calls = [];
  const onProgress = (progress) => calls.push(progress);
  const verdict = check(committedBytes, { kind: "automaton", onProgress });
  expect(verdict).toStrictEqual({
    verdict: "verified",
    kind: "automaton",
    obligations,
    facts: {
      states: 1632,
      longStates: 987,
      windows: 17245,
      upperLow: "(1981289645 - 905499171 sqrt 5)/57028870",
      upperLowDecimal: "-0.762211401449",
      upperHigh: "(-121284225 + 85675173 sqrt 5)/57028870",
      upperHighDecimal: "1.232556173953",
      lowerLow: "(-555104555 + 174596629 sqrt 5)/57028870",
      lowerLowDecimal: "-2.887916662450",
      lowerHigh: "(399410370 - 127894904 sqrt 5)/28514435",
      lowerHighDecimal: "3.977938566211",
    },
    statement: expect.stringMatching(/every column.*exactly one queen.*They lie .* Theorem 1/),
    trusted: [expect.stringMatching(/docs\/automaton\.md.*no lemma/)],
  });
  expect(verdict.statement).toContain("-0.762211401449 <= q(n) - n phi <= 1.232556173953");
  expect(verdict.statement).toContain("-2.887916662450 <= q(n) - n/phi <= 3.977938566211");
  expect(calls.at(-1)).toEqual({ stage: "greedy", done: 17000 });
});

test("the automaton guessed from 10^8 columns is rejected at a window", () => {
  const bytes = readFileSync(`${root}test/fixtures/automaton-guessed-from-1e8-columns.msgpack`);
  expect(check(bytes)).toStrictEqual({
    verdict: "rejected",
    kind: "automaton",
    obligations: obligations.slice(0, 4),
    failure: { obligation: "rows", message: expect.stringMatching(/^the window .* 0 queens$/) },
  });
});

test.each([
  [50_000, "rejected shape"],
  [50_001, "declined limit"],
])("a file of %i states is %s", (length, expected) => {
  const states = Array(length).fill([[0], "U", 0]);
  expect(outcome(check(encode({ ...committed(), states })))).toBe(expected);
});

describe("`shape` does not rely on the schema", () => {
  const report = { passed() {}, progress() {} };
  const failure = (message) =>
    expect.objectContaining({ obligation: "shape", message: expect.stringContaining(message) });

  test.each(["", "u", "UL"])("for the side %j", (side) => {
    const certificate = committed();
    certificate.states[3][1] = side;
    expect(() => automaton.prove(certificate, report)).toThrow(failure("state 3: the side"));
  });

  test.each(["", "-0", "00", "+0", " 0", "0\n", "0x0", "0.0", "1".repeat(101)])(
    "for the integer %j",
    (text) => {
      const certificate = committed();
      certificate.low[0][1] = text;
      expect(() => automaton.prove(certificate, report)).toThrow(failure("low(0) is not three"));
    },
  );
});
