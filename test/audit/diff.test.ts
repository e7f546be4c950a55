import { expect, test } from "vitest";
import { certify, diff, exportCertificate, importCertificate } from "../../src/index.ts";
import { forged, renumbered } from "../support/certificates.ts";
import { shipped } from "../support/run.ts";

const twelve = shipped("window-12");

test("another numbering is no difference", () => {
  const result = diff(twelve, renumbered("window-12"));
  expect(result.same).toBe(true);
  expect(result.stateEdges).toEqual({ both: 8327, onlyA: 0, onlyB: 0 });
  expect(result.constants.lower.high).toMatchObject({ change: "same", by: "0" });
});

test("from 12 to 13 things only drop out, and the other order mirrors it", () => {
  const result = diff(twelve, shipped("window-13"), { list: true });
  expect(result).toMatchObject({
    same: false,
    window: 12,
    vertices: { onlyA: 41, onlyB: 0 },
    historyEdges: { onlyA: 67, onlyB: 0 },
    states: { onlyA: 555, onlyB: 0 },
    dueToStart: { states: { onlyA: 0, onlyB: 0 } },
    constants: {
      upper: { low: { change: "tighter", by: "0.0323" } },
      lower: { high: { change: "same" } },
    },
  });
  expect(new Set(result.items.states.onlyA.map(({ item }) => item)).size).toBe(555);
  expect(result.items.stateEdges.onlyA[0].item).toMatch(
    /^w .* Hout [0-3]{12} -> w .* Hout [0-3]{12}$/,
  );
  const mirrored = diff(shipped("window-13"), twelve, { list: true });
  expect(mirrored.items.vertices.onlyB).toEqual(result.items.vertices.onlyA);
  expect(mirrored.constants.upper.low.change).toBe("looser");
});

test("the 48 states that are new in window 40 are all due to its start", () => {
  const result = diff(twelve, shipped("window-40"), { list: true });
  expect(result.states).toMatchObject({ onlyA: 2278, onlyB: 48 });
  expect(result.dueToStart.states.onlyB).toBe(48);
  expect(result.items.states.onlyB.every(({ dueToStart }) => dueToStart)).toBe(true);
});

test.each([31, 600])(
  "with the same window and start %i, every difference is due to the start",
  (start) => {
    const { same, states, stateEdges, dueToStart } = diff(twelve, certify({ start }));
    expect(same).toBe(false);
    expect(states.onlyB).toBeGreaterThan(0);
    expect({ states, stateEdges }).toMatchObject(dueToStart);
  },
);

test("one spare vertex is a difference", () => {
  const text = exportCertificate(twelve, { to: "history" }).replace(
    '"vertices":[',
    '"vertices":[[0,0],',
  );
  const result = diff(twelve, importCertificate(text, { from: "history" }), { list: true });
  expect(result.same).toBe(false);
  expect(result.items.vertices.onlyB).toEqual([{ item: "000000000000", dueToStart: false }]);
});

test("both sides are checked", () => {
  expect(() => diff(twelve, forged())).toThrow(/\(transitions\)/);
  expect(() => diff(shipped("automaton"), twelve)).toThrow(/kind invariant/);
});
