import { decode, encode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { addEdge, close, toCertificate, toProof } from "../../support/reference/proof.ts";
import { outcome, window12, withFields } from "../certificates.ts";
import { obligations } from "./rejection.ts";

const released = () => toProof(decode(window12));
const facts = (proof) => {
  const verdict = check(encode(toCertificate(proof)));
  expect(outcome(verdict)).toBe("verified");
  return verdict.facts;
};

test("window 12 is verified, with its statement, its trust and its progress", () => {
  const calls = [];
  expect(check(window12, { onProgress: (progress) => calls.push(progress) })).toStrictEqual({
    verdict: "verified",
    kind: "invariant",
    obligations,
    facts: {
      window: 12,
      start: 30,
      vertices: 2092,
      historyEdges: 2603,
      states: 7014,
      stateEdges: 8327,
    },
    statement: expect.stringMatching(
      /\|d_j - j\| <= 4.*Lemma 5.* < 5\/phi .* < 4 \+ 5\/phi .*Theorem 1/,
    ),
    trusted: [
      expect.stringMatching(/2 to 4 and 16.*arXiv:2609.31336v1/),
      expect.stringMatching(/6 and 7.* queens-verify/),
    ],
  });
  expect(calls).toEqual(
    [0, 1, 2, 3, 4, 5, 6, 7].map((k) => ({ stage: "transitions", done: 1000 * k, total: 7014 })),
  );
});

test.each([
  [{ window: 201 }, "limit", "the window, 201, is over the limit of 200"],
  [{ start: 601 }, "limit", "the start, 601, is over the limit of 600"],
  [{ start: 2 ** 32 - 1 }, "limit", "the start"],
  [{ window: 200, start: 600 }, "history", "not 200 symbols"],
  [{ window: 18 }, "history", "not 18 symbols"],
  [{ window: -(2 ** 31) }, "parameters", "less than 12"],
  [{ start: 1 }, "parameters", "m = 1"],
  [{ start: 0 }, "parameters", "m = 0"],
  [{ start: -(2 ** 31) }, "parameters", "m = 0"],
])("the range of the parameters: %j ends at `%s`", (fields, obligation, message) => {
  expect(check(withFields(fields)).failure).toEqual({
    obligation,
    message: expect.stringContaining(message),
  });
});

describe("proofs that the explorer would not write are verified:", () => {
  test("a larger graph, with dead ends and a part that nothing reaches", () => {
    const proof = released();
    addEdge(proof.graph, "000000000000", "0");
    for (const label of "0123") addEdge(proof.graph, "333333333333", label);
    addEdge(proof.graph, "003223012121", "3"); // State 18 reads it, and finds no way on.
    expect(facts(proof)).toMatchObject({ vertices: 2098, historyEdges: 2609, states: 7014 });
  });

  test("another numbering, depth first", () => {
    const proof = released();
    const number = new Map();
    for (const stack = [0]; stack.length > 0; ) {
      const i = stack.pop();
      if (number.has(i)) continue;
      number.set(i, number.size);
      stack.push(...proof.successors[i]);
    }
    const order = [...number.keys()];
    const renumbered = (list) => list.map((j) => number.get(j)).sort((a, b) => a - b);
    const states = order.map((i) => proof.states[i]);
    const successors = order.map((i) => renumbered(proof.successors[i]));
    expect(successors[23]).not.toEqual(proof.successors[23]);
    expect(facts({ ...proof, states, successors })).toMatchObject({ states: 7014 });
  });

  test("another start, the earliest that is allowed", () => {
    expect(facts(close({ ...released(), start: 29 }))).toMatchObject({ start: 29 });
  });
});
