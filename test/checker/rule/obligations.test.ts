// Each clause of the later obligations by itself, on patches and automata made for it.
import { describe, expect, test } from "vitest";
import {
  checkAntidiagonals,
  checkDiagonals,
  checkGreedy,
  checkRanges,
  checkRows,
} from "../../../checker/rule/obligations.ts";
import { randomStates, renumbered } from "./automata.ts";
import { asIntegers, nudged, solveRanges } from "./solver.ts";

function fault(run) {
  try {
    run();
    return "none";
  } catch ({ verdict, obligation, message }) {
    expect(verdict).toBe("rejected");
    return `${obligation}: ${message}`;
  }
}

/** Queens written as "column,row column,row". */
function at(squares) {
  const pairs = squares.match(/\S+/g) ?? [];
  return pairs.map((pair) => pair.split(",").map(Number)).map(([n, c]) => ({ n, c }));
}

test.each([
  ["6,10 17,11 7,9 18,12", "none"],
  ["17,11", "rows: P: row 10 holds 0 queens"],
  ["6,10", "rows: P: row 11 holds 0 queens"],
  ["6,10 16,10 17,11", "rows: P: row 10 holds 2 queens"],
  ["6,10 7,11 17,11", "rows: P: row 11 holds 2 queens"],
])("rows 10 and 11, with queens at %s: %s", (queens, expected) => {
  const patch = { name: "P", children: at("10,0 11,0"), queens: at(queens) };
  expect(fault(() => checkRows(patch))).toBe(expected);
});

test.each([
  [0, "0,0", "none"],
  [0, "1,2", "diagonals: P: diagonal 0 holds 0 queens"],
  [0, "0,0 3,3", "diagonals: P: diagonal 0 holds 2 queens"],
  [1, "0,0 1,2", "diagonals: P: diagonal -1 holds 0 queens"],
  [5, "8,12 9,14 13,8", "none"],
  [5, "8,12 13,8", "diagonals: P: diagonal 5 holds 0 queens"],
  [5, "8,12 9,14 10,15 13,8", "diagonals: P: diagonal 5 holds 2 queens"],
  [5, "8,11 9,14 13,8", "diagonals: P: diagonal 4 is not taken before diagonal 5"],
  [5, "8,14 9,14 13,8", "diagonals: P: diagonal 4 is not taken before diagonal 5"],
  [5, "9,13 9,14 13,8", "diagonals: P: diagonal 4 is not taken before diagonal 5"],
  [5, "11,15 9,14 13,8", "diagonals: P: diagonal 4 is not taken before diagonal 5"],
  [5, "8,12 9,14", "diagonals: P: diagonal -5 holds 0 queens"],
  [5, "8,12 9,14 13,8 14,9", "diagonals: P: diagonal -5 holds 2 queens"],
])("diagonal %i, with queens at %s: %s", (a, queens, expected) => {
  expect(fault(() => checkDiagonals({ name: "P", a, queens: at(queens) }))).toBe(expected);
});

test.each([
  ["12,16 15,13", "none"],
  ["16,10", "antidiagonals: P: antidiagonal 26 holds 2 queens"],
  ["18,11", "antidiagonals: P: antidiagonal 29 holds 2 queens"],
  ["9,16", "antidiagonals: P: antidiagonal 25 holds 2 queens"],
  ["30,14", "antidiagonals: P: antidiagonal 44 holds 2 queens"],
])(
  "antidiagonals of children and grandchildren, with other queens at %s: %s",
  (others, expected) => {
    const [children, grandchildren] = [at("10,16 11,18"), at("16,9 17,27")];
    const patch = {
      name: "P",
      children,
      grandchildren,
      queens: [...children, ...grandchildren, ...at(others)],
    };
    expect(fault(() => checkAntidiagonals(patch))).toBe(expected);
  },
);

describe("greedy, in column 50", () => {
  /** Every row is attacked from far to the left but `free`. */
  function skipped({ p = 30, c = 80, free, others = "" }) {
    const rows = [...Array(40).keys()].filter((y) => y !== free);
    const queens = [...rows.map((y) => ({ n: -100, c: y })), ...at(others)];
    return fault(() => checkGreedy({ name: "P", grandchildren: [{ n: 50, p, c }], queens }));
  }
  const skips = (y) => `greedy: P: column 50 skips the free row ${y}`;

  test.each([25, 30, 35])("row %i is within 5 of p = 30", (free) => {
    expect(skipped({ free })).toBe(skips(free));
  });

  test.each([24, 36])("row %i is left to the other obligations", (free) => {
    expect(skipped({ free })).toBe("none");
  });

  test("the rows that count end just below the queen's", () => {
    expect([skipped({ c: 30, free: 30 }), skipped({ c: 31, free: 30 })]).toEqual([
      "none",
      skips(30),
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
});

describe.each([1, 2, 3])("the ranges of a random automaton (seed %i)", (seed) => {
  const states = renumbered(randomStates(6, seed));

  function faultAfter(change) {
    const ranges = solveRanges(states);
    change(ranges);
    return fault(() => checkRanges(states, asIntegers(ranges)));
  }

  test("pass when they are exact", () => {
    expect(faultAfter(() => {})).toBe("none");
  });

  test.each(["low", "high"])("fail when any %s is moved by a hair either way", (field) => {
    for (const v of states.keys()) {
      for (const [da, db] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const found = faultAfter((ranges) => {
          ranges[field][v] = nudged(ranges[field][v], da, db);
        });
        expect(found).toMatch(/^ranges: /);
      }
    }
  });
});

test.each([
  ["low", 0, [-3n, 1n, 2n], "none"],
  ["low", 0, [1n, 0n, 9n], "ranges: low(0) is more than 0"],
  ["high", 0, [-1n, 0n, 9n], "ranges: high(0) is less than 0"],
  ["low", 1, [1n, 0n, 5n], "ranges: low(1) is not what its parents give"],
  ["low", 1, [1n, 0n, 4n], "ranges: low(1) is not what its parents give"],
  ["high", 0, [1n, 0n, 5n], "ranges: high(0) is not what its parents give"],
  ["high", 0, [1n, 0n, 4n], "ranges: high(0) is not what its parents give"],
])("two states, with %s(%i) = %s: %s", (field, v, x, expected) => {
  const states = [[[0, 1]], [[0]]];
  // f fills -1/phi^2..1/phi^3 on the long state, and 1/phi^3..1/phi on the other.
  const seam = [-2n, 1n, 1n];
  const ranges = { low: [[-3n, 1n, 2n], seam], high: [seam, [-1n, 1n, 2n]] };
  ranges[field][v] = x;
  expect(fault(() => checkRanges(states, ranges))).toBe(expected);
});
