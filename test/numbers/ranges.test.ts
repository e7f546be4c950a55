import fc from "fast-check";
import { expect, test } from "vitest";
import { solveRanges } from "../../src/numbers/ranges.ts";
import { Surd } from "../../src/numbers/surd.ts";

test("a loop is solved exactly, and a cycle that no value reaches stays empty", () => {
  const [reached, unreached] = solveRanges(2, [
    { to: 0, shift: Surd.ZERO },
    { from: 0, to: 0, shift: Surd.ZERO },
    { from: 0, to: 0, shift: Surd.ONE },
    { from: 1, to: 1, shift: Surd.ONE },
    { from: 1, to: 0, shift: Surd.of(99) },
  ]);
  expect([String(reached.low), String(reached.high)]).toEqual(["-1", "(1 + sqrt 5)/2"]);
  expect(unreached).toBeUndefined();
});

test("a guess that doubles get wrong is mended", () => {
  const hair = Surd.ONE.over(Surd.of(10n ** 40n));
  const shifts = [Surd.ONE, Surd.ONE.plus(hair), Surd.ONE.minus(hair)];
  const [range] = solveRanges(
    1,
    shifts.map((shift) => ({ to: 0, shift })),
  );
  expect([range.highLink, range.lowLink]).toEqual([1, 2]);
  expect(range.high.minus(range.low).compare(hair.plus(hair))).toBe(0);
});

test("random systems agree with plain iteration", () => {
  const node = fc.nat(5);
  const link = fc.record({
    from: fc.option(node, { nil: undefined }),
    to: node,
    shift: fc.integer({ min: -3, max: 3 }),
  });
  fc.assert(
    fc.property(fc.array(link, { maxLength: 14 }), (links) => {
      const [low, high] = [Array(6).fill(Infinity), Array(6).fill(-Infinity)];
      for (let round = 0; round < 100; round++) {
        for (const { from, to, shift } of links) {
          low[to] = Math.min(
            low[to],
            shift - (from === undefined ? 0 : high[from] * 0.6180339887498949),
          );
          high[to] = Math.max(
            high[to],
            shift - (from === undefined ? 0 : low[from] * 0.6180339887498949),
          );
        }
      }
      const ranges = solveRanges(
        6,
        links.map((each) => ({ ...each, shift: Surd.of(each.shift) })),
      );
      ranges.forEach((range, v) => {
        expect(range?.low.toNumber() ?? Infinity).toBeCloseTo(low[v], 9);
        expect(range?.high.toNumber() ?? -Infinity).toBeCloseTo(high[v], 9);
      });
    }),
    { seed: 20261225, numRuns: 200 },
  );
});
