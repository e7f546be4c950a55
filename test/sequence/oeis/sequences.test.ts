import { expect, test } from "vitest";
import { columnAt, rowAt } from "../../../src/index.ts";
import { findSequence, sequences } from "../../../src/sequence/oeis/sequences.ts";
import { formatTerms, termsOf } from "../../../src/sequence/oeis/terms.ts";
import { realRows } from "../../support/real-board.ts";
import { published } from "./published.ts";

const joined = (pieces) => Array.from(pieces, (piece) => String(Buffer.from(piece))).join("");

function terms(id, count) {
  const sequence = findSequence(id);
  return Array.from(termsOf(sequence, sequence.first, BigInt(count)), Number);
}

test("the table has the published sequences and no others", () => {
  expect(sequences.map(({ id }) => id).sort()).toEqual(Object.keys(published).sort());
});

test.each(Object.entries(published))("%s begins as published", (id, [first, values]) => {
  const bFile = joined(formatTerms(findSequence(id), 12n, "bfile"));
  expect(bFile).toBe(values.map((value, i) => `${first + i} ${value}\n`).join(""));
  const rest = formatTerms(findSequence(id), 5n, "bfile", { from: BigInt(first + 7) });
  expect(joined(rest)).toBe(bFile.split("\n").slice(7).join("\n"));
  expect(terms(id, 0)).toEqual([]);
});

const COUNT = 8000;
const board = Array.from(realRows(12 * COUNT), (y, x) => ({ x, y }));
const lower = board.filter(({ x, y }) => y < x).map(({ x }) => x);
const upper = board.filter(({ x, y }) => y >= x).map(({ x }) => x);
const sides = board.map(({ x, y }) => (y < x ? "L" : "U")).join("");
const lengths = (text, pattern) => text.match(pattern).map((run) => run.length);
const steps = (values) => values.slice(1).map((value, i) => value - values[i]);
const sorted = board.toSorted((a, b) => a.x + a.y - b.x - b.y);
let lead = 0;

test.each(
  Object.entries({
    A275896: board.toSorted((a, b) => a.y - b.y).map(({ x }) => x),
    A065185: board.map(({ x, y }) => y - x),
    A275893: lower,
    A275894: upper,
    A275885: lengths(sides, /L+/g),
    A275886: lengths(sides, /U+/g),
    A275887: lengths(lengths(sides, /L+/g).join(""), /(.)\1*/g),
    A275888: steps(upper),
    A275889: steps(lower),
    A275892: board.map(({ x, y }) => (y < x ? --lead : ++lead)),
    A275897: sorted.map(({ x, y }) => ((x + y) * (x + y + 1)) / 2 + x),
    A276325: sorted.map(({ x, y }) => x - y),
  }),
)("%s follows its definition on the real board", (id, values) => {
  expect(terms(id, COUNT).join()).toBe(values.slice(0, COUNT).join());
});

test.each(sequences.filter(({ jumps, quotedFrom }) => jumps && !quotedFrom))(
  "$id jumps to the terms that it would walk to",
  (sequence) => {
    const from = (skip, count) => [
      ...termsOf(sequence, sequence.first + BigInt(skip), BigInt(count)),
    ];
    for (const start of [0, 999_000_000]) {
      const walked = from(start, 2003);
      for (const skip of [1, 77, 124, 250, 333, 611, 2000]) {
        expect(from(start + skip, 3)).toEqual(walked.slice(skip, skip + 3));
      }
    }
  },
);

test.each([10n ** 8n, 10n ** 14n - 2n, 10n ** 14n, 10n ** 300n])(
  "A275896 is found at %s",
  (row) => {
    const found = Array.from(termsOf(findSequence("A275896"), row, 20n), BigInt);
    expect(found).toEqual(found.map((_, i) => columnAt(row + BigInt(i))));
  },
);

test.each(sequences)("$id refuses a term outside its range at the call", (sequence) => {
  expect(() => termsOf(sequence, sequence.first - 1n, 1n)).toThrow("begins at");
  expect(() => termsOf(sequence, sequence.first + sequence.limit, 0n)).toThrow("is limited to");
  expect(() => termsOf(sequence, sequence.first, sequence.limit + 1n)).toThrow("is limited to");
});

test("quoted counts of n queens are marked, and exact beyond 2^53", () => {
  const lines = [...formatTerms(findSequence("A000170"), 28n, "bfile")].join("").split("\n");
  expect(lines.slice(14, 17)).toEqual([
    "14 365596",
    "# The terms from a(15) on are quoted from the OEIS, not computed.",
    "15 2279184",
  ]);
  expect(lines.at(-2)).toBe("27 234907967154122528");
});

test.each([2n ** 52n - 1n, 2n ** 53n - 1n, 11400714819323198400n, 2n ** 64n - 2n, 10n ** 100n])(
  "indices from %s are exact",
  (from) => {
    const print = (format) => joined(formatTerms(findSequence("A065188"), 3n, format, { from }));
    const pairs = [0n, 1n, 2n].map((i) => [from + i, rowAt(from + i - 1n) + 1n]);
    expect(print("bfile")).toBe(pairs.map(([index, term]) => `${index} ${term}\n`).join(""));
    expect(JSON.parse(print("json"))).toEqual({
      id: "A065188",
      first: 1,
      from: String(from),
      terms: pairs.map(([, term]) => String(term)),
    });
  },
);

test("an A-number may be typed loosely", () => {
  for (const name of ["a000201", "A201", "201"]) expect(findSequence(name).id).toBe("A000201");
  expect(() => findSequence("A000045")).toThrow("queens oeis");
});
