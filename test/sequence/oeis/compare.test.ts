import { expect, test } from "vitest";
import { rowAt } from "../../../src/index.ts";
import { compare } from "../../../src/sequence/oeis/compare.ts";
import { findSequence, sequences } from "../../../src/sequence/oeis/sequences.ts";
import { readTable } from "../../../src/sequence/oeis/table.ts";
import { formatTerms } from "../../../src/sequence/oeis/terms.ts";
import { realRows } from "../../support/real-board.ts";

const q = [...realRows(50)];
const bFile = (terms, first = 0) => terms.map((term, i) => `${first + i} ${term}\n`).join("");
const against = (text, id = "A275895") => compare(readTable(text), findSequence(id));

test.each(sequences)(
  "$id agrees with its own b-file, and with its terms in any list",
  (sequence) => {
    const count = sequence.quotedFrom ? 12n : 120n;
    const text = Array.from(formatTerms(sequence, count, "bfile"), (piece) =>
      String(Buffer.from(piece)),
    ).join("");
    const terms = text.match(/\S+$/gm);
    const wrapped = terms.map((term, i) => `${term},${i % 10 === 9 ? "\n" : " "}`).join("");
    for (const file of [text, terms.join(", "), terms.join("\n"), wrapped]) {
      expect(against(file, sequence.id)).toMatchObject({ agree: true, agreeing: Number(count) });
    }
  },
);

test("finds the first difference, wherever it is", () => {
  for (const at of [0, 17, 49]) {
    expect(against(`# mine\n${bFile(q.with(at, 1000))}`)).toMatchObject({
      agree: false,
      agreeing: at,
      difference: { line: at + 2, index: BigInt(at), found: 1000n, expected: BigInt(q[at]) },
      resembles: undefined,
    });
  }
});

test("a table may begin anywhere, and is compared exactly", () => {
  expect(against(bFile(q.slice(20), 20))).toMatchObject({ agree: true, first: 20n });
  expect(against("5 1\n6 1\n7 3", "A275888").agree).toBe(true);
  const far = 10n ** 100n;
  expect(against(`${far} ${rowAt(far)}`).agree).toBe(true);
  expect(against(`${far} ${rowAt(far) + 1n}`).agree).toBe(false);
  expect(() => against(`${far} 1`, "A275888")).toThrow("limited to its first 10^9 terms");
});

const plusOne = q.map((row) => row + 1);

test.each([
  ["indices and terms from 1", bFile(plusOne, 1), "A275895", [1, 1]],
  ["indices from 1", bFile(q, 1), "A275895", [1, 0]],
  ["a list from 1", plusOne.join(), "A275895", [0, 1]],
  ["a short list from 1", "1, 3, 5, 2", "A275895", [0, 1]],
  ["a list without its first term", q.slice(1).join(), "A275895", [-1, 0]],
  ["indices and terms from 0", bFile(q), "A065188", [-1, -1]],
])("recognises %s", (_, text, id, [indexShift, termShift]) => {
  const { agree, resembles } = against(text, id);
  expect(agree).toBe(false);
  expect(resembles).toMatchObject({ sequence: id, indexShift, termShift });
  expect(resembles.difference).toBeUndefined();
});

test("finds the real mistake in a table counted from 1", () => {
  const { difference } = against(bFile(plusOne.with(30, 7), 1)).resembles;
  expect(difference).toEqual({ line: 31, index: 31n, found: 7n, expected: BigInt(plusOne[30]) });
});

test("recognises another sequence", () => {
  expect(against(bFile(q), "A275896").resembles).toMatchObject({
    sequence: "A275895",
    agreeing: 50,
  });
});

test("holds each term against the index that the file gives it", () => {
  const counts = (first) => {
    const lines = [1, 1, 0, 0, 2].map((total, i) => `${first + i}: ${total} 1 0.00`);
    const table = readTable(`N: Total Unique Seconds\n${lines.join("\n")}`, "Total");
    return compare(table, findSequence("A000170"));
  };
  expect(counts(0).agree).toBe(true);
  expect(counts(1).difference).toEqual({ line: 3, index: 2n, found: 1n, expected: 0n });
});

test.each([20, 20_000])("asks for separators in a run of %i digits", (length) => {
  expect(() => against("1131".repeat(length / 4))).toThrow(/^line 1: .{0,80}put separators/);
});

test("says when the true values are only quoted", () => {
  expect(against("8 92\n9 352", "A000170").note).toBeUndefined();
  expect(against("16 14772512", "A000170")).toMatchObject({
    agree: true,
    note: expect.stringContaining("quoted"),
  });
});
