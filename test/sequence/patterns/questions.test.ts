import { expect, test } from "vitest";
import { pattern } from "../../../src/index.ts";
import { shippedAutomaton } from "../../../src/model/automaton/shipped.ts";
import { sideWord, symbolWord } from "../../../src/model/automaton/words.ts";
import { frequency } from "../../../src/sequence/patterns/frequency.ts";
import { countFactors } from "../../../src/sequence/patterns/spell.ts";
import { searchFor } from "../../../src/sequence/patterns/summary.ts";
import { survey } from "../../../src/sequence/patterns/survey.ts";
import { realRows, realSides, realWord } from "../../support/real-board.ts";

const q = realRows(300_000);
const real = { sides: realSides(q), symbols: realWord(q) };

test.each([
  ["U?LL?U", "sides"],
  ["??", "sides"],
  ["?3?2", "symbols"],
])("the wildcards of %s agree with a search of the board", (word, as) => {
  const expression = new RegExp(`(?=${word.replaceAll("?", "[UL0-3]")})`, "g");
  const at = [...real[as].matchAll(expression)].map(({ index }) => index);
  const gaps = at
    .slice(1)
    .map((next, i) => next - at[i])
    .sort((a, b) => a - b);
  const found = pattern(word);
  expect(found).toMatchObject({ as, first: BigInt(at[0]) });
  expect(Number(found.frequency.perColumn)).toBeCloseTo(at.length / q.length, 3);
  const { least, greatest } = found.distances.columns;
  expect([least.distance, greatest.distance]).toEqual([gaps[0], gaps.at(-1)].map(BigInt));
});

test("a wildcard is no symbol at index 0, where the queen word has none", () => {
  expect(pattern("?", { as: "symbols" }).first).toBe(1n);
});

test("the different words of each length are counted", () => {
  expect(countFactors(sideWord(shippedAutomaton), 8)).toEqual([2, 4, 8, 15, 26, 45, 76, 125]);
  const symbols = countFactors(symbolWord(shippedAutomaton), 12);
  expect([symbols[0], symbols[11]]).toEqual([4, 1824]);
});

const tree = (...states) => states.map(([letter, ...children]) => ({ letter, children }));

test("a pattern that thins out has no greatest distance", () => {
  // L stands at the Fibonacci numbers from 2 on.
  const sparse = tree(["U", 0, 1], ["U", 2], ["L", 2, 3], ["U", 4], ["U", 4, 3]);
  expect(survey(sparse, searchFor("L", 1))).toMatchObject({ first: 2n, unbounded: true });
  expect(survey(sparse, searchFor("U", 1)).unbounded).toBeUndefined();
  expect(frequency(survey(sparse, searchFor("L", 1))).frequency).toEqual({
    perColumn: "0",
    meanDistance: { columns: "Infinity", uppers: "Infinity" },
  });
  expect(frequency(survey(sparse, searchFor("U", 1))).frequency.perColumn).toBe("1.00000000");
});

test("a pattern whose density swings for ever has no frequency", () => {
  // Columns that begin 101 are all U, and those that begin 100 are U when long.
  const split = tree(
    ["U", 0, 1],
    ["U", 2],
    ["U", 3, 6],
    ["U", 3, 4],
    ["L", 3],
    ["U", 5, 6],
    ["U", 5],
  );
  expect(frequency(survey(split, searchFor("U", 1)))).toEqual({
    noFrequency: { why: "no limit", shares: { least: "0.618033989", greatest: "1.00000000" } },
  });
});
