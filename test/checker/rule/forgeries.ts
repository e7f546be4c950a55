// False certificates of the kind `automaton`, each named for its one fault: [fault, how it is made,
// the failure expected]. They are made from the committed certificate. Its states begin
// [[0, 1], U, 0], [[2], U, 0], [[3, 4], U, 1], [[5, 6], L, -1], [[7], L, 1].
import { committed, ownState, renumbered, withQueensMoved } from "./automata.ts";
import { nudged } from "./solver.ts";

function changed(change) {
  return () => {
    const certificate = committed();
    change(certificate);
    return certificate;
  };
}

const withChildren = (v, children) => changed(({ states }) => states[v].splice(0, 1, children));
const withClaim = (v, side, offset) =>
  changed(({ states }) => states[v].splice(1, 2, side, offset));
const withNumber = (field, v, ...parts) => changed((all) => all[field].splice(v, 1, parts));

const NO_ROOT = "shape: there is no state 0 that is its own first child";

/** Faults that the schema lets through, and that are found before any patch is made. */
export const early = [
  ["no states", changed((all) => Object.assign(all, { states: [], low: [], high: [] })), NO_ROOT],
  ["state 0 has no children", withChildren(0, []), NO_ROOT],
  ["state 0 has another first child", withChildren(0, [2, 1]), NO_ROOT],
  ["state 0 is not long", withChildren(0, [0]), "shape: state 0: its first child is not long"],
  ["no children", withChildren(1, []), "shape: state 1 has not one or two children"],
  ["three children", withChildren(1, [2, 4, 4]), "shape: state 1 has not one or two children"],
  ["a child -1", withChildren(2, [3, -1]), "shape: state 2: its child -1 is no state"],
  ["a child past the end", withChildren(1, [1632]), "shape: state 1: its child 1632 is no state"],
  ["a short first child", withChildren(2, [4, 4]), "shape: state 2: its first child is not long"],
  ["a short only child", withChildren(1, [1]), "shape: state 1: its first child is not long"],
  ["a long second child", withChildren(2, [3, 3]), "shape: state 2: its second child is long"],
  ["an offset of 6", withClaim(3, "L", 6), "shape: state 3: the offset is not in -5..5"],
  ["an offset of -6", withClaim(2, "U", -6), "shape: state 2: the offset is not in -5..5"],
  [
    "a state that comes before all its parents",
    withChildren(1, [3]),
    "shape: state 2 is not a child of an earlier state",
  ],
  [
    "a state that no column has, to stretch the constants",
    changed(({ states, low, high }) => {
      states.push([[states.length, 1], "U", 5]);
      for (const field of [low, high]) field.push(["0", "0", "1"]);
    }),
    "shape: state 1632 is not a child of an earlier state",
  ],
  ["a low too few", changed(({ low }) => low.pop()), "shape: there is not one low per state"],
  [
    "a high too many",
    changed(({ high }) => high.push(high[0])),
    "shape: there is not one high per state",
  ],
  [
    "0/0, which would equal everything",
    withNumber("low", 1, "0", "0", "0"),
    "shape: low(1): the denominator is not positive",
  ],
  [
    "1/0, which is in lowest terms",
    withNumber("low", 1, "1", "0", "0"),
    "shape: low(1): the denominator is not positive",
  ],
  [
    "a negative denominator, which would turn comparisons round",
    withNumber("high", 0, "0", "0", "-1"),
    "shape: high(0): the denominator is not positive",
  ],
  ["0/2", withNumber("low", 0, "0", "0", "2"), "shape: low(0) is not in lowest terms"],
  ["a factor 3", withNumber("low", 1, "-6", "-15", "9"), "shape: low(1) is not in lowest terms"],
  [
    "the first queen is off the origin",
    withClaim(0, "U", 5),
    "start: column 0 gets row 5, but the rule gives 0",
  ],
  [
    "a queen is below the board",
    withClaim(3, "L", -5),
    "start: column 3 gets row -3, but the rule gives 1",
  ],
  ["the origin is on side L", withClaim(0, "L", 0), "start: column 0 has row 0 but side L"],
  ["an upper queen is on side L", withClaim(1, "L", 2), "start: column 1 has row 2 but side L"],
  ["a lower queen is on side U", withClaim(3, "U", -4), "start: column 3 has row 1 but side U"],
];

/** Faults of spelling. */
export const mistyped = [
  ...["", "u", "UL"].map((side) => [
    `the side "${side}"`,
    withClaim(3, side, -1),
    /^schema: .* must match/,
  ]),
  ...["", "-0", "00", "+1", " 1", "1\n", "0x1", "1.0", "1e3", "1".repeat(101)].map((text, i) => [
    `the integer ${JSON.stringify(text.slice(0, 10))}`,
    withNumber("low", 0, ...["0", "0", "1"].with(i % 3, text)),
    /^schema: .* must match/,
  ]),
];

/** The columns of four lower queens that can trade rows and diagonals, and by how much. */
export const trade = (n) => [0, 3, 4, 7].map((step, i) => [n + step, [2, -2, -2, 2][i]]);

const moved =
  (...moves) =>
  () =>
    withQueensMoved(moves);

function withOtherSide(n) {
  return () => {
    const { states } = committed();
    const state = ownState(states, n);
    state[1] = state[1] === "U" ? "L" : "U";
    return renumbered(states);
  };
}

/** Automata that are wrong in a few columns only. These make the states alone. */
export const nearlyRight = [
  [
    "the last queen that `start` sees is too high",
    moved([999, 1]),
    "start: column 999 gets row 618, but the rule gives 617",
  ],
  [
    "an upper queen is too high",
    moved([1000, 1]),
    "greedy: the patch of column 382: column 1000 skips the free row 1618",
  ],
  ["a row is empty", moved([1002, 1]), "rows: the patch of column 382: row 619 holds 0 pieces"],
  ["a row is shared", moved([1002, -1]), "rows: the patch of column 382: row 618 holds 2 pieces"],
  [
    "a diagonal is empty",
    moved([1017, -1]),
    "diagonals: the patch of column 386: diagonal -386 holds 0 pieces",
  ],
  [
    "a diagonal is shared",
    moved([1002, 2]),
    "diagonals: the patch of column 381: diagonal -381 holds 2 pieces",
  ],
  [
    "no queen attacks another and every line is filled, but one is not greedy",
    moved(...trade(1013)),
    "greedy: the patch of column 387: column 1013 skips the free row 625",
  ],
];

const inWindow = (obligation, fault) =>
  new RegExp(`^${obligation}: the window (\\d+,){16}\\d+ placed at column 1000: ${fault}$`);

/** The same, beyond the patches that are checked where they stand. */
export const rightForLong = [
  ["column 2700 shares a row", moved([2700, -1]), inWindow("rows", "row 1631 holds 2 pieces")],
  [
    "columns 5015 and 5016 trade rows",
    moved([5015, 2], [5016, -2]),
    inWindow("greedy", "column 2640 skips the free row 4272"),
  ],
  [
    "columns 5015 and 5016 trade diagonals",
    moved([5015, 1], [5016, -1]),
    inWindow("greedy", "column 2640 skips the free row 4272"),
  ],
  [
    "three lower queens trade rows and diagonals, and one is attacked",
    moved([5009, 2], [5010, -3], [5012, 1]),
    inWindow("antidiagonals", "antidiagonal 4273 holds 2 pieces"),
  ],
  [
    "column 5349 is not greedy, and all lines are as they should be",
    moved(...trade(5349)),
    inWindow("greedy", "column 2639 skips the free row 1630"),
  ],
  [
    "column 10^30 is one row too high",
    moved([10n ** 30n, 1]),
    inWindow("rows", "row 1631 holds 0 pieces"),
  ],
  [
    "column 10^30 is on the other side",
    withOtherSide(10n ** 30n),
    inWindow("rows", "row 1631 holds 0 pieces"),
  ],
  [
    "column 10^60 is one row too low",
    moved([10n ** 60n, -1]),
    inWindow("rows", "row 1631 holds 2 pieces"),
  ],
];

const withNudge = (field, v, by) =>
  changed((all) => all[field].splice(v, 1, nudged(all[field][v], by, 0)));

/** The right automaton with wrong ranges. */
export const wrongRanges = [
  ["low(0) is a hair over 0", withNudge("low", 0, 1), /^ranges: low\(0\) is more than 0$/],
  ["high(0) is a hair under 0", withNudge("high", 0, -1), /^ranges: high\(0\) is less than 0$/],
  ["a low is a hair too high, and so false", withNudge("low", 1, 1), /^ranges: low\(1\) is not/],
  ["a low is true, but a hair from the best", withNudge("low", 1, -1), /^ranges: low\(1\) is not/],
  ["a high is a hair too low, and so false", withNudge("high", 1, -1), /^ranges: high\(1\) is not/],
  [
    "a high is true, but a hair from the best",
    withNudge("high", 1, 1),
    /^ranges: high\(1\) is not/,
  ],
  [
    "every range is -1..1, which is true and closed under children, but not the best",
    changed(({ low, high }) => {
      low.fill(["-1", "0", "1"]);
      high.fill(["1", "0", "1"]);
    }),
    /^ranges: low\(0\) is not/,
  ],
  [
    "low and high have changed places",
    changed((all) => Object.assign(all, { low: all.high, high: all.low })),
    /^ranges: low\(1\) is not/,
  ],
  [
    "every number is its conjugate",
    changed(({ low, high }) => {
      for (const number of [...low, ...high]) number[1] = String(-BigInt(number[1]));
    }),
    /^ranges: /,
  ],
];
