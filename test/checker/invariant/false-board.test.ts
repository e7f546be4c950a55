// Some clauses hold on every real board, so that no file can break them. Here the board lies.
import { expect, test, vi } from "vitest";
import { boardBefore } from "../../../checker/invariant/board.ts";
import { invariant } from "../../../checker/invariant/obligations.ts";
import { edgesOf, startingBoard } from "../../support/reference/board.ts";
import { addEdge, toCertificate } from "../../support/reference/proof.ts";

vi.mock("../../../checker/invariant/board.ts", () => ({ boardBefore: vi.fn() }));

/** Why a certificate with only the start state fails, on the board before column 30 so changed. */
function failure({ records, ...changes }) {
  const { m, word, state: real } = startingBoard(12, 30);
  const state = { ...real, ...records };
  boardBefore.mockReturnValue({ m, U: () => 12, magnitudes: [], word, state, ...changes });
  const graph = new Map();
  for (const edge of edgesOf(word, 12)) addEdge(graph, ...edge);
  const proof = { window: 12, start: 30, graph, states: [state], successors: [[]] };
  try {
    invariant.prove(toCertificate(proof), { passed() {}, progress() {} });
  } catch ({ obligation, message }) {
    return `${obligation}: ${message}`;
  }
}

const getsToTheStep = /^(output|transitions): state 0|^condition-15: a successor/;

test("U(m - 1) must be at least 12", () => {
  expect(failure({ U: (x) => (x === 18 ? 11 : 12) })).toMatch(/^parameters: .*U\(m - 1\)/);
  expect(failure({ U: (x) => (x === 18 ? 12 : 11) })).toMatch(getsToTheStep);
});

test("the lower queens before the start must obey Lemma 5", () => {
  expect(failure({ magnitudes: [6, 2] })).toBe("start: |d_j - j| > 4 for j = 1");
  expect(failure({ magnitudes: [1, 2, 3, 4, 5, 1] })).toBe("start: |d_j - j| > 4 for j = 6");
  expect(failure({ magnitudes: [5, 2, 3, 4, 1] })).toMatch(getsToTheStep);
});

test.each([{ w: 5 }, { z: -5 }, { z: 6 }, { R: [0] }, { R: [1, 5] }, { D: [0, 4] }, { D: [5] }])(
  "a start state with %j is not stepped",
  (records) => expect(failure({ records })).toMatch(/^condition-15: state 0 has w = /),
);

test.each([{ w: 4 }, { w: -9 }, { z: -4 }, { z: 5 }, { R: [1, 4] }, { D: [1, 4] }])(
  "a start state with %j is stepped",
  (records) => expect(failure({ records })).toMatch(getsToTheStep),
);

test("a branch that writes its symbol and then comes to a dead end must pass `output`", () => {
  // The queen takes row m, and the search for a free row asks the last vertex, which has no label.
  const records = { Hin: "230032230121", Q: "2" };
  expect(failure({ records })).toMatch(/^output: state 0 writes/);
});
