// Seeded changes to the committed certificate. Whether the result is still a proof is decided
// without the checker: by walking both automata side by side, and solving the ranges afresh.
import { encode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import {
  certificateOf,
  committed,
  committedBytes,
  firstWrongColumn,
  ownState,
  random,
  renumbered,
  split,
  withCounter,
} from "./automata.ts";
import { judge } from "./judge.ts";
import { nudged } from "./solver.ts";

const WRONG_QUEENS = /^(start|rows|diagonals|antidiagonals|greedy): /;

/** Each changes one field of a state and keeps the shape. */
const changes = {
  offset(state, _, below) {
    state[2] = ((state[2] + 5 + 1 + below(10)) % 11) - 5;
  },
  side(state) {
    state[1] = state[1] === "U" ? "L" : "U";
  },
  // A child with the same side and offset as the old one, so that the fault lies deeper.
  child([children], states, below) {
    const t = below(children.length);
    const look = ([{ length }, side, offset]) => `${length} ${side} ${offset}`;
    const wanted = look(states[children[t]]);
    const alike = [...states.keys()].filter((v) => look(states[v]) === wanted);
    children[t] = alike[below(alike.length)];
  },
};

/** Ways to find the state that is changed. */
const targets = {
  "any state": (states, below) => states[1 + below(1631)],
  "a copy of a deep state": (states, below) => split(states, 1200 + below(432), 0),
  "the state of one far column": (states, below) =>
    ownState(states, BigInt(1 + below(10 ** 9)) * 10n ** BigInt(below(20))),
};

describe.each(Object.keys(targets))("%s", (target) => {
  test.each(Object.keys(changes))("with another %s is accepted only if still right", (field) => {
    const below = random(target.length * 1000 + field.length);
    let wrong = 0;
    for (let round = 0; round < 12; round++) {
      const { states } = committed();
      changes[field](targets[target](states, below), states, below);
      const certificate = certificateOf(renumbered(states));
      const isRight = firstWrongColumn(certificate.states) === undefined;
      expect(judge(certificate), `round ${round}`).toMatch(isRight ? /^verified$/ : WRONG_QUEENS);
      if (!isRight) wrong++;
    }
    expect(wrong).toBeGreaterThan(8);
  });
});

test("a change that leaves the old numbering and ranges in place is rejected", () => {
  const below = random(7);
  for (let round = 0; round < 60; round++) {
    const certificate = committed();
    const { states } = certificate;
    const v = below(1632);
    Object.values(changes)[round % 3](states[v], states, below);
    if (String(states[v]) === String(committed().states[v])) continue;
    expect(judge(certificate), `round ${round}`).toMatch(
      /^(shape|start|rows|diagonals|antidiagonals|greedy): /,
    );
  }
});

describe.each(["low", "high"])("a %s", (field) => {
  test.each([1, -1])("that is moved by %i/10^40 is rejected", (by) => {
    const below = random(field.length * 100 + by);
    for (let round = 0; round < 4; round++) {
      const certificate = committed();
      const v = below(1632);
      certificate[field][v] = nudged(certificate[field][v], by, 0);
      expect(judge(certificate), `state ${v}`).toMatch(/^ranges: /);
    }
  });
});

describe("a right automaton is accepted, with the same statement", () => {
  function afterSplits() {
    const { states } = committed();
    const below = random(3);
    for (let i = 0; i < 200; i++) split(states, 1 + below(states.length - 1), 0);
    return renumbered(states);
  }

  function withOwnState() {
    const { states } = committed();
    ownState(states, 10n ** 30n);
    return renumbered(states);
  }

  test.each([
    ["numbered depth first", () => renumbered(committed().states, (count) => count - 1)],
    ["numbered at random", () => renumbered(committed().states, random(5))],
    ["with 200 states split", afterSplits],
    ["with a state for column 10^30 alone", withOwnState],
    ["that also counts the digits 1 modulo 3", () => withCounter(3, (k, t) => k + t)],
  ])("%s", (_, make) => {
    const states = make();
    expect(states).not.toEqual(committed().states);
    const least = check(committedBytes);
    const longStates = states.filter(([children]) => children.length === 2).length;
    expect(check(encode(certificateOf(states)))).toEqual({
      ...least,
      facts: { ...least.facts, states: states.length, longStates, windows: expect.any(Number) },
    });
  });
});
