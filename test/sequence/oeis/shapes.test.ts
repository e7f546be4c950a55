import { expect, test } from "vitest";
import { compare } from "../../../src/sequence/oeis/compare.ts";
import { findSequence } from "../../../src/sequence/oeis/sequences.ts";
import { gameValues } from "../../support/rules.ts";

const against = (text, id, shape = undefined) => compare(text, findSequence(id), { shape });

test.each([
  "(0, 0), (1, 2), (3, 5), (4, 7), (6, 10), ...",
  "P-positions: (1,2), (3,5),\n(4,7) and (6,10).",
  "Wythoff's game\n(3, 5)\n(4, 7)\n(6, 10)\n",
  "[[0, 0], [1, 2], [3, 5]]",
  "{(0,0), (1,2), (2,1), (3,5), (5,3), (4,7), (7,4)}",
])("%j is Wythoff's pairs", (text) => {
  expect(against(text, "A002251")).toMatchObject({ agree: true, shape: "pairs" });
  expect(against(text, "A275895").resembles).toEqual({ sequence: "A002251" });
  expect(() => against(text, "A000201")).toThrow("this is a list of pairs");
});

test.each([
  "a_n,b_n\n1,2\n3,5\n4,7",
  "B N;note;A N\n2,0;x;1,0\n5,0;;3,0\n7,0;;4,0",
  "| n | A(n) | B(n) |\n|---|---|---|\n| 1 | 1 | 2 |\n| 2 | 3 | 5 |\n| 3 | 4 | 7 |",
])("the header of %j says that it holds pairs", (text) => {
  expect(against(text, "A002251")).toMatchObject({ agree: true, shape: "pairs", terms: 3 });
  expect(against(text.replace("7", "8"), "A002251").agree).toBe(false);
});

test("two bare columns are pairs only if the user says so", () => {
  expect(() => against("1 2\n3 5\n4 7", "A002251")).toThrow("--shape pairs");
  expect(against("1 2\n3 5\n4 7", "A002251", "pairs").agree).toBe(true);
});

test.each([
  ["(1,2)\n(3,5)\n(4,8)", { line: 3, index: 4n, found: 8n, expected: 7n }],
  ["(1,2)\n(3,5)\n(6,10)", { line: 3, index: 4n, expected: 7n }],
  [`(1,2)\n(${10n ** 50n},${10n ** 51n})`, { line: 2, index: 3n, expected: 5n }],
])("the pairs %j differ", (text, difference) => {
  expect(against(text, "A002251").difference).toEqual(difference);
});

test.each([
  ["(1,2), (4,7), (3,5)", "(3, 5) is out of place"],
  ["(2,1), (5,3), (7,4)", "(2, 1) is out of place"],
  ["(row, column)\n(1,2), (3,5)", "turn them round"],
  ["n,a,b\n1,1,\n2,3,", "line 2: a number is missing"],
  ["0 1 3 4 6\n0 2 5 7 10", "run across"],
  ["a_n 1 3 4 6\nb_n 2 5 7 10", "run across"],
])("the pairs %j are refused", (text, cause) => {
  expect(() => against(text, "A002251")).toThrow(cause);
});

const valueAt = gameValues({ game: "greedy" });
const across = [0, 1, 2, 3, 4, 5];
const grid = (line, rows = [4, 3, 2, 1, 0], value = valueAt) =>
  rows
    .map((y) =>
      line(
        across.map((x) => value(x, y)),
        y,
      ),
    )
    .join("\n");
const spaced = (values) => values.join(" ");

test.each(
  Object.entries({
    "spaces, below a title": `Values of the game\n${grid(spaced)}`,
    commas: grid(String),
    "labels on its axes": `${grid((values, y) => `${y} | ${spaced(values)}`)}\n--+----\n  ${spaced(across)}`,
    "labels on its rows": grid((values, y) => `${y}: ${spaced(values)}`),
    "labels, from the top down": `y\\x,${across}\n${grid((values, y) => `${y},${values}`, [3, 4, 5, 6, 7])}`,
  }),
)("reads a grid with %s", (_, text) => {
  expect(against(text, "A274528")).toMatchObject({ agree: true, shape: "grid", terms: 30 });
  expect(against(text, "A004481").agree).toBe(false);
  expect(() => against(text, "A275895")).toThrow("this is a grid");
});

test("finds a wrong value in a grid, and knows one counted from 1", () => {
  const wrong = grid(spaced, undefined, (x, y) => (x === 4 && y === 1 ? 99 : valueAt(x, y)));
  const expected = BigInt(valueAt(4, 1));
  expect(against(wrong, "A274528").difference).toEqual({
    line: 4,
    column: 4,
    row: 1,
    found: 99n,
    expected,
  });
  expect(
    against(
      grid(spaced, undefined, (x, y) => valueAt(x, y) + 1),
      "A269526",
    ).agree,
  ).toBe(true);
});

test.each([
  [grid(spaced, [0, 1, 2, 3]), "no origin at the bottom left"],
  [
    `${across}\n${grid(
      (values, y) => `${y},${values}`,
      across,
      (x, y) => valueAt(y, x),
    )}`,
    "each line is a column",
  ],
  [`${grid((values, y) => spaced([y + 1, ...values]))}\n1 2 3 4 5 6`, "labels count from 1"],
])("a right grid in another convention is named, and not called wrong: %#", (text, cause) => {
  expect(() => against(text, "A274528")).toThrow(cause);
});

test("antidiagonals are a list, and lines of one length are if the user says so", () => {
  expect(against("0\n1 2\n2 3 1\n3 0 4 5", "A274528")).toMatchObject({ agree: true, terms: 10 });
  const wrapped = "0 1 2 2\n3 1 3 0\n4 5 4 1";
  expect(() => against(wrapped, "A274528")).toThrow("--shape list");
  expect(against(wrapped, "A274528", "list").agree).toBe(true);
});
