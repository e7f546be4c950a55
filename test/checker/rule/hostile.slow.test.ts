// Files below the limits that are made to cost much. Each must end in a verdict.
import { expect, test } from "vitest";
import { checkRanges } from "../../../checker/rule/ranges.ts";
import { committed, ownState, randomStates, renumbered } from "./automata.ts";
import { judge } from "./judge.ts";
import { rightAtFirst } from "./rules.ts";

/** Neighbouring Fibonacci numbers of 100 digits, on which Euclid's algorithm is slowest. */
function slowestNumber() {
  let [a, b] = [1n, 1n];
  while (a + b < 10n ** 100n) [a, b] = [b, a + b];
  return [b, a, b - 1n];
}

/** States 0 and 1, and then a chain of long states that all have state 1 as their second child. */
function chain(length) {
  const states = Array.from({ length }, (_, v) => [[Math.min(v + 1, length - 1), 1], "U", 0]);
  return states.with(0, [[0, 1], "U", 0]).with(1, [[2], "U", 0]);
}

function withNumbers(states, number) {
  const numbers = states.map(() => number);
  return { ...committed(), states, low: numbers, high: numbers };
}

test("50,000 states in one chain, each with the slowest numbers to reduce", () => {
  const certificate = withNumbers(chain(50_000), slowestNumber().map(String));
  expect(judge(certificate)).toMatch(/^start: column 2 /);
});

test("a state with 49,999 parents, whose ranges have 100 digits and different denominators", () => {
  const states = chain(50_000);
  const [a, b, c] = slowestNumber();
  const ends = (sign) => states.map((_, v) => [sign * a, sign * b, c - BigInt(v)]);
  expect(() => checkRanges(states, { low: ends(-1n), high: ends(1n) })).toThrow(/low\(0\) is not/);
});

test("a state with five million children", () => {
  const certificate = committed();
  certificate.states[1][0] = Array(5_000_000).fill(2);
  expect(judge(certificate)).toBe("shape: state 1 has not one or two children");
});

test("a million ranges for 1632 states", () => {
  const low = Array(1_000_000).fill(["0", "0", "1"]);
  expect(judge({ ...committed(), low })).toBe("shape: there is not one low per state");
});

test("an automaton that is wrong in column 10^1000 alone", () => {
  const { states } = committed();
  ownState(states, 10n ** 1000n)[2]++;
  expect(judge(withNumbers(renumbered(states), ["0", "0", "1"]))).toMatch(
    /^(rows|diagonals|antidiagonals|greedy): the window /,
  );
});

test("an automaton with over a million windows is declined before any patch is tested", () => {
  const states = rightAtFirst({ game: "greedy" }, 1000, randomStates(24_000, 1));
  const flat = states.map(([children, [claim]]) => [children, ...claim]);
  expect(judge(withNumbers(flat, ["0", "0", "1"]))).toBe(
    "declined: the number of windows is over the limit of 1000000",
  );
});
