// Each clause of the patch obligations by itself, on patches made for it.
import { describe, expect, test } from "vitest";
import {
  checkAntidiagonals,
  checkDiagonals,
  checkGreedy,
  checkLeaps,
  checkRows,
} from "../../../checker/rule/obligations.ts";
import { fault } from "./judge.ts";

/** Pieces written as "column,row column,row". */
function at(squares) {
  const pairs = squares.match(/\S+/g) ?? [];
  return pairs.map((pair) => pair.split(",").map(Number)).map(([n, c]) => ({ n, c }));
}

test.each([
  ["6,10 17,11 7,9 18,12", "none"],
  ["17,11", "rows: P: row 10 holds 0 pieces"],
  ["6,10", "rows: P: row 11 holds 0 pieces"],
  ["6,10 16,10 17,11", "rows: P: row 10 holds 2 pieces"],
  ["6,10 7,11 17,11", "rows: P: row 11 holds 2 pieces"],
])("rows 10 and 11, with pieces at %s: %s", (pieces, expected) => {
  const patch = { name: "P", children: at("10,0 11,0"), pieces: at(pieces) };
  expect(fault(() => checkRows(patch))).toBe(expected);
});

test.each([
  [0, "0,0", "none"],
  [0, "1,2", "diagonals: P: diagonal 0 holds 0 pieces"],
  [0, "0,0 3,3", "diagonals: P: diagonal 0 holds 2 pieces"],
  [1, "0,0 1,2", "diagonals: P: diagonal -1 holds 0 pieces"],
  [5, "8,12 9,14 13,8", "none"],
  [5, "8,12 13,8", "diagonals: P: diagonal 5 holds 0 pieces"],
  [5, "8,12 9,14 10,15 13,8", "diagonals: P: diagonal 5 holds 2 pieces"],
  [5, "8,12 9,14", "diagonals: P: diagonal -5 holds 0 pieces"],
  [5, "8,12 9,14 13,8 14,9", "diagonals: P: diagonal -5 holds 2 pieces"],
])("diagonal %i, with pieces at %s: %s", (a, pieces, expected) => {
  expect(fault(() => checkDiagonals({ name: "P", a, pieces: at(pieces) }))).toBe(expected);
});

test.each([
  ["12,16 15,13", "none"],
  ["16,10", "antidiagonals: P: antidiagonal 26 holds 2 pieces"],
  ["18,11", "antidiagonals: P: antidiagonal 29 holds 2 pieces"],
  ["9,16", "antidiagonals: P: antidiagonal 25 holds 2 pieces"],
  ["30,14", "antidiagonals: P: antidiagonal 44 holds 2 pieces"],
])(
  "antidiagonals of children and grandchildren, with other pieces at %s: %s",
  (others, expected) => {
    const [children, grandchildren] = [at("10,16 11,18"), at("16,9 17,27")];
    const patch = {
      name: "P",
      children,
      grandchildren,
      pieces: [...children, ...grandchildren, ...at(others)],
    };
    expect(fault(() => checkAntidiagonals(patch))).toBe(expected);
  },
);

test.each([
  ["49,32", "leaps: P: a leap attacks column 50"],
  ["47,25", "leaps: P: a leap attacks column 50"],
  ["50,82", "leaps: P: a leap attacks column 51"],
  ["49,28 47,35 49,25 47,32 51,28 53,35", "none"],
])("the leaps 1,-2 and 3,5 onto 50,30 and 51,80, from %s: %s", (others, expected) => {
  const patch = { name: "P", grandchildren: at("50,30 51,80"), pieces: at(others) };
  const leaps = [
    [1, -2],
    [3, 5],
  ];
  expect(fault(() => checkLeaps(patch, { leaps }))).toBe(expected);
});

describe("greedy, in column 50 with s = 80 and B = 5", () => {
  /** Every row is attacked from far to the left but `free`. */
  function skipped({ p = 30, c = 99, free, others = "", below = [], ...clauses }) {
    const rows = [...Array(99).keys()].filter((y) => y !== free);
    const pieces = [...rows.map((y) => ({ n: -100, c: y })), ...at(others)];
    const patch = { name: "P", grandchildren: [{ n: 50, state: 0, s: 80, p, c }], pieces };
    const rule = { game: "greedy", leaps: [], first: [], ...clauses };
    const lower = below.map((claim) => [[[0, 1], ...claim]]);
    return fault(() => checkGreedy(patch, rule, lower, 5));
  }
  const skips = (y) => `greedy: P: column 50 skips the free row ${y}`;

  test.each([25, 30, 35, 75, 80, 85])("row %i is within 5 of p = 30 or of s", (free) => {
    expect(skipped({ free })).toBe(skips(free));
  });

  test.each([24, 36, 74, 86])("row %i is left to the other obligations", (free) => {
    expect(skipped({ free })).toBe("none");
  });

  test.each([30, 80])("the rows that count end just below the piece's, near row %i", (free) => {
    expect([skipped({ c: free, free }), skipped({ c: free + 1, free })]).toEqual([
      "none",
      skips(free),
    ]);
  });

  test("the rows that count begin at 0", () => {
    expect([skipped({ p: 2 }), skipped({ p: 2, free: 0 })]).toEqual(["none", skips(0)]);
  });

  test.each(["49,30", "49,29", "49,31"])("a queen at %s attacks row 30", (others) => {
    expect(skipped({ free: 30, others })).toBe("none");
  });

  test.each(["50,30", "51,30", "51,31", "51,29", "48,29", "48,31"])(
    "a queen at %s does not attack row 30 from an earlier column",
    (others) => {
      expect(skipped({ free: 30, others })).toBe(skips(30));
    },
  );

  test.each([
    [{ game: "wythoff", others: "49,29" }, "none"],
    [{ game: "wythoff", others: "49,31" }, skips(30)],
    [{ leaps: [[2, -1]], others: "48,31" }, "none"],
    [{ leaps: [[2, -1]], others: "48,29" }, skips(30)],
    [
      {
        below: [
          ["U", 0],
          ["L", 0],
        ],
      },
      "none",
    ],
    [
      {
        below: [
          ["U", 0],
          ["L", 1],
        ],
      },
      skips(30),
    ],
  ])("row 30 with %j: %s", (more, expected) => {
    expect(skipped({ free: 30, ...more })).toBe(expected);
  });

  test("nothing is asked of a column that `first` fixes", () => {
    const fixing = (columns) => skipped({ free: 30, first: Array(columns).fill(0) });
    expect([fixing(51), fixing(50)]).toEqual(["none", skips(30)]);
  });
});
