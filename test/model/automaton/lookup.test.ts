import fc from "fast-check";
import { expect, test } from "vitest";
import { distanceFromLine } from "../../../src/audit/bounds/limits.ts";
import { columnAt, rowAt } from "../../../src/index.ts";
import { queensFrom } from "../../../src/model/automaton/lookup.ts";
import { shippedAutomaton } from "../../../src/model/automaton/shipped.ts";
import { firstChild, fromZeckendorf, parent, zeckendorf } from "../../../src/numbers/zeckendorf.ts";
import { realRows } from "../../support/real-board.ts";

test("the automaton gives the board for 10^7 columns", () => {
  const q = realRows(10_000_000);
  const states = new Uint16Array(q.length + 2);
  const parents = new Int32Array(q.length + 2);
  const wrong = [];
  for (let n = 0, s = 0; n < q.length; n++) {
    const { children, side, offset } = shippedAutomaton[states[n]];
    if ((side === "U" ? s : parents[n]) + offset !== q[n]) wrong.push(n);
    for (const child of children) {
      if (s < q.length) [states[s], parents[s]] = [child, n];
      s++;
    }
  }
  expect(wrong.slice(0, 5)).toEqual([]);
});

test("single look-ups and runs of them agree with the board", () => {
  const q = [...realRows(1500)].map(BigInt);
  expect(q.map((_, n) => rowAt(BigInt(n)))).toEqual(q);
  expect(q.map(columnAt)).toEqual(q.map((_, n) => BigInt(n)));
  expect(queensFrom(shippedAutomaton, 0n, 1500).map(({ row }) => row)).toEqual(q);
  expect(rowAt(10n ** 10n - 1n)).toBe(16180339886n);
});

test("digits of any length are Zeckendorf's, and s and p shift them", () => {
  const nearPowers = [2001, 2002, 4100].flatMap((length) => {
    const power = fromZeckendorf([1, ...Array(length).fill(0)]);
    return [[power - 1n], [power]];
  });
  fc.assert(
    fc.property(fc.oneof(fc.bigInt(0n, 1000n), fc.bigInt(0n, 10n ** 2000n)), (n) => {
      const digits = zeckendorf(n);
      expect(digits.join("")).not.toMatch(/^0|11/);
      expect(fromZeckendorf(digits)).toBe(n);
      expect([firstChild(n), parent(n)]).toEqual(
        [[...digits, 0], digits.slice(0, -1)].map(fromZeckendorf),
      );
    }),
    { seed: 20261225, numRuns: 50, examples: nearPowers },
  );
});

test.each([100, 1000, 10_000])(
  "at 10^%s rows and columns are inverse, and near their line",
  (digits) => {
    for (let n = 10n ** BigInt(digits); n < 10n ** BigInt(digits) + 4n; n++) {
      expect(columnAt(rowAt(n))).toBe(n);
      expect(rowAt(columnAt(n))).toBe(n);
      expect(distanceFromLine(n, rowAt(n)).abs().floor()).toBeLessThan(4n);
    }
  },
);

test("bad arguments", () => {
  expect(() => rowAt(5)).toThrow(/must be a bigint/);
  expect(() => columnAt(-1n)).toThrow(/must not be negative/);
  expect(() => rowAt(10n ** 100_000n + 1n)).toThrow(/at most 10\^100000/);
});
