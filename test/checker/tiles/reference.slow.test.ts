// The checker against the reference, on files that cost the reference some time.
import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { outcome } from "../certificates.ts";
import { playedOut } from "../rule/rules.ts";
import { corpus } from "./corpus.ts";
import { aloneAndLarge, others, value2 } from "./forgeries.ts";
import { faultsOf, file, graphOf, renumbered, ruleOf } from "./graphs.ts";
import { offset } from "./reference.ts";

test.each(corpus)("the corpus is right about $name", ({ bytes, verdict, obligation }) => {
  expect(outcome(check(bytes()))).toBe(obligation ? `${verdict} ${obligation}` : verdict);
});

test.each(aloneAndLarge)("no other clause stops %s", (_, rule, tiles, clause) => {
  expect(faultsOf(rule, tiles())).toEqual([clause]);
});

test.each(others)("the reference finds the same first fault in %s", (_, rule, tiles, clause) => {
  expect(faultsOf(rule, tiles())[0]).toBe(clause);
});

test("three layers: the facts are the highest one's, and the statement has each layer's offsets", () => {
  const rule = { value: 2 };
  const { facts, statement } = check(file(rule, value2()));
  const ranges = playedOut(ruleOf({ value: 1 }), 5000).map((q) =>
    [true, false].map((isUpper) => {
      const offsets = q.flatMap((y, n) => (y >= n === isUpper ? [offset(n, y)] : []));
      return [Math.min(...offsets), Math.max(...offsets)];
    }),
  );
  // The board's first columns have the extremes of the two lower layers, but not those of the third.
  ranges.push([
    [-6, 3],
    [-2, 4],
  ]);
  expect(Object.values(facts)).toEqual(["wythoff value 2", 7828, 3833, ...ranges[2].flat()]);
  const texts = ranges.map(
    ([upper, lower], v) =>
      `Value ${v}: upper offsets ${upper.join("..")}, lower offsets ${lower.join("..")}.`,
  );
  expect(statement).toContain(`down the column. ${texts.join(" ")}`);
});

test("a random change of a graph or its rule gets the reference's verdict", () => {
  const rules = [
    {},
    { first: [0, 6] },
    { first: [0, 2, 11] },
    { leaps: [[1, 28]] },
    { leaps: [[32, -32]] },
  ];
  const graphs = rules.map((rule) => graphOf(rule));
  const seen = new Set();
  const changes = fc.tuple(fc.nat(4), fc.nat(14), fc.nat(99), fc.nat(3), fc.nat(99), fc.nat(3));
  for (const [i, j, t, field, value, how] of fc.sample(changes, { seed: 1, numRuns: 150 })) {
    let tiles = structuredClone(graphs[i]);
    if (how > 0) tiles[t % tiles.length][field] = value % (field < 2 ? 4 : tiles.length);
    if (how > 1) tiles = renumbered(tiles);
    const rule = rules[j] ?? rules[i];
    const { failure } = check(file(rule, tiles));
    expect(failure?.obligation).toBe(faultsOf(rule, tiles)[0]?.split(":")[0]);
    seen.add(failure?.obligation);
  }
  expect(seen).toEqual(new Set([undefined, "shape", "cuts", "states", "words"]));
});
