import { decode, encode } from "@msgpack/msgpack";
import fc from "fast-check";
import { expect } from "vitest";
import { check } from "../../../checker/index.ts";
import { faults } from "../../support/reference/oracle.ts";
import { addEdge, toCertificate, toProof } from "../../support/reference/proof.ts";
import { window12 } from "../certificates.ts";

// Each change takes the certificate and `pick`, which draws a number below its argument.
const oneOf = (list, pick) => list[pick(list.length)];
const nudge = (x, pick) => x + oneOf([-2, -1, 1, 2], pick);
const toggle = (list, x) =>
  list.includes(x) ? list.filter((y) => y !== x) : [...list, x].sort((a, b) => a - b);

function respell(word, pick) {
  const [at, symbol] = [pick(word.length), pick(4)];
  const other = (Number(word[at]) + 1 + pick(3)) % 4;
  const [before, after] = [word.slice(0, at), word.slice(at + 1)];
  return oneOf([before + other + after, before + after, word + symbol], pick);
}

function changeItem(list, i, change) {
  list[i] = change(list[i]);
}

export const changes = {
  parameter: (c, pick) => changeItem(c, oneOf(["window", "start"], pick), (x) => nudge(x, pick)),
  vertex: (c, pick) => changeItem(oneOf(c.history, pick), 0, (word) => respell(word, pick)),
  label: (c, pick) =>
    changeItem(oneOf(c.history, pick), 1, (text) => toggle([...text], `${pick(4)}`).join("")),
  number: (c, pick) =>
    changeItem(oneOf(c.states, pick), oneOf([0, 1, 5, 7], pick), (x) => nudge(x, pick)),
  set: (c, pick) => changeItem(oneOf(c.states, pick), 2 + pick(3), (set) => toggle(set, pick(6))),
  queue: (c, pick) => changeItem(oneOf(c.states, pick), 6, (Q) => respell(Q, pick)),
  successor: (c, pick) =>
    changeItem(c.successors, pick(7014), (list) =>
      toggle(list, oneOf([...list, pick(7014)], pick)),
    ),
  "item dropped": (c, pick) => {
    const list = oneOf([c.history, c.states, c.successors], pick);
    list.splice(pick(list.length), 1);
  },
  // This one often leaves a valid proof.
  "edge added, with its end": (c, pick) => {
    const proof = toProof(c);
    const [vertex, labels] = oneOf(c.history, pick);
    const absent = [..."0123"].filter((label) => !labels.includes(label));
    addEdge(proof.graph, vertex, oneOf(absent, pick));
    Object.assign(c, toCertificate(proof));
  },
};

/**
 * Makes `rounds` changes of each sort to window 12, one at a time, and holds each verdict against
 * the oracle. Returns the outcomes that occurred.
 */
export function tryRandomChanges(seed, rounds) {
  const outcomes = new Set();
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 100 * rounds });
  const pick = (below) => numbers.pop() % below;
  for (let round = 0; round < rounds; round++) {
    for (const [sort, change] of Object.entries(changes)) {
      const certificate = decode(window12);
      change(certificate, pick);
      const { verdict, failure } = check(encode(certificate));
      const broken = faults(certificate);
      const outcome = failure?.obligation ?? verdict;
      expect(broken.length > 0 ? broken : ["verified"], `${sort}, round ${round}`).toContain(
        outcome,
      );
      outcomes.add(outcome);
    }
  }
  return outcomes;
}
