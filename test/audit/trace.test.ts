import { expect, test } from "vitest";
import { traceGraph } from "../../src/audit/trace.ts";
import { toStateGraph } from "../../src/certificate/invariant.ts";
import { trace } from "../../src/index.ts";
import { renumbered, shippedValue } from "../support/certificates.ts";
import { realRows } from "../support/real-board.ts";
import { shipped } from "../support/run.ts";

test("column 53 forks, and the board picks the branch", () => {
  expect(trace(shipped("window-12"), { from: 53 })).toMatchObject([
    {
      column: 53,
      index: 23,
      state: { w: 1, z: 2, Hin: "032230121212", Q: "2", Hout: "002322300323" },
      placing: [
        { event: "request", index: 33, labels: "03", symbol: 0 },
        { event: "candidate", r: 0, row: 32 },
      ],
      queen: 0,
      symbol: 0,
      mu: 1,
    },
  ]);
});

test("every row is the rule's, and every attacker really attacks", () => {
  const q = realRows(5001);
  const steps = trace(renumbered("window-12"), { from: 30, to: 5000 });
  expect(steps.map(({ row }) => row)).toEqual([...q.slice(30)]);
  expect(steps.slice(1).map(({ index }) => index)).toEqual(
    steps.slice(0, -1).map(({ successor }) => successor),
  );
  const attacks = steps.flatMap(({ column, placing }) =>
    placing.filter(({ attack }) => attack).map((event) => ({ column, ...event })),
  );
  expect(new Set(attacks.map(({ attack }) => attack)).size).toBe(5);
  const wrong = attacks.filter(({ column, row, attacker: { column: x, row: y } }) => {
    return q[x] !== y || x >= column || (y !== row && Math.abs(y - row) !== column - x);
  });
  expect(wrong).toEqual([]);
  const lower = [...q.keys()].filter((x) => q[x] < x);
  const discrepancies = lower.map((x, j) => x - q[x] - j - 1).filter((_, j) => lower[j] >= 30);
  expect(steps.flatMap(({ discrepancy }) => discrepancy ?? [])).toEqual(discrepancies);
});

test("the comparison with the board can fail", () => {
  const graph = toStateGraph(shippedValue("window-12"));
  graph.states[0].A = 1 << 3;
  expect(() => traceGraph(graph, { from: 30 })).toThrow(/at column 30 the real board has/);
});

test.each([
  [{ from: 29 }, /begin at column 30/],
  [{ from: 50, to: 40 }, /last column/],
  [{ from: 1e7 + 1 }, /to 10000000/],
  [{ from: 30, to: 200_000 }, /at most 100000 columns/],
])("%j is refused", (options, message) => {
  expect(() => trace(shipped("window-12"), options)).toThrow(message);
});
