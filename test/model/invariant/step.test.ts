import { expect, test } from "vitest";
import { toStateGraph } from "../../../src/certificate/invariant.ts";
import { branches, fault } from "../../../src/model/invariant/branches.ts";
import { HistoryGraph } from "../../../src/model/invariant/history.ts";
import { bitSet, brokenBound, viewState } from "../../../src/model/invariant/state.ts";
import { advance, place, UPPER } from "../../../src/model/invariant/step.ts";
import { shippedValue } from "../../support/certificates.ts";

const { history, states } = toStateGraph(shippedValue("window-12"));

test.each([
  [30, { queen: 0, symbol: 1, mu: 1 }, { w: -2, z: -1, R: [], D: [], A: [], Q: "0322301212" }],
  [41, { queen: 2, symbol: 0, mu: 0 }, { w: 0, z: 1, R: [2], D: [], A: [1], Q: "01212" }],
  [47, { queen: "upper", symbol: 3, mu: 0 }, { w: 1, z: 2, R: [], D: [], A: [], Q: "2" }],
  [53, { queen: 0, symbol: 0, mu: 1 }, { w: 1, z: 1, R: [], D: [1], A: [], Q: "0" }],
])("the step at column %i", (column, branch, successor) => {
  const all = branches(states[column - 30], history);
  expect(all).toHaveLength(column === 53 ? 2 : 1);
  expect(all[0]).toMatchObject(branch);
  expect(viewState(all[0].next, history.words)).toMatchObject(successor);
});

const calm = { w: 0, z: 0, R: 0, D: 0, A: 0, hin: 0, queue: "1", tail: 0 };

test("a row search that never ends is given up as a fault", () => {
  const ones = HistoryGraph.from(4, [["1111", "1"]]);
  const [outcome] = advance(calm, place(calm, ones)[0], ones);
  expect(fault(outcome)).toBe("the row search breaks mu <= 6");
});

test("a vertex with no label ends the branch, after its symbol is written", () => {
  const dead = HistoryGraph.from(4, [["1111", ""]]);
  const [placement] = place(calm, dead);
  expect(placement.r).toBe(UPPER);
  expect(advance(calm, placement, dead)).toEqual([]);
});

test.each([
  [{ w: 4, z: 5, R: bitSet([1, 4]), D: bitSet([1, 4]) }, undefined],
  [{ w: -9, z: -4 }, undefined],
  [{ w: 5 }, "w = 5 breaks w <= 4"],
  [{ z: 6 }, "z = 6 breaks -4 <= z <= 5"],
  [{ z: -5 }, "z = -5 breaks -4 <= z <= 5"],
  [{ R: bitSet([0]) }, "R = {0} is not within {1,2,3,4}"],
  [{ D: bitSet([2, 5]) }, "D = {2,5} is not within {1,2,3,4}"],
])("Condition 15 on %j", (records, broken) => {
  expect(brokenBound({ ...calm, ...records })).toBe(broken);
});
