// Files of the kind `rule` that must not be verified, each named for its one fault:
// [fault, how it is made, how the failure begins]. "..." stands for the states of a window.
import {
  greedy,
  leaps23,
  move,
  rightAtFirst,
  ruleCertificate,
  under,
  value1,
  withClaims,
  wrongGuess,
  wythoff,
} from "./rules.ts";
import { nudged } from "./solver.ts";

const changed = (sample, change) => () => {
  const certificate = sample();
  change(certificate);
  return certificate;
};

/** Leaps are written as in a rule, "1,2 2,1". */
export const leaps = (text) => text.split(" ").map((leap) => leap.split(",").map(Number));

/** Leaps along the diagonal, which change no rule. */
export const idleLeaps = (count) => Array.from({ length: count }, (_, i) => [i + 1, i + 1]);

const ruled =
  (change, sample = wythoff) =>
  () =>
    under(sample, change);
const leaping = (text, sample) => ruled({ leaps: leaps(text) }, sample);
const claiming = (sample, v, ...claims) =>
  changed(sample, ({ states }) => states[v].splice(1, 1, claims));
const moved =
  (sample, ...moves) =>
  () =>
    withClaims(sample, ...moves.map((each) => move(...each)));
const copied = (n) => () => withClaims(value1, [n, (claims) => claims.fill(claims[0])]);

const overLimit = (what, most) => `declined: the ${what}, is over the limit of ${most}`;
const tooWide = (W) => overLimit(`reach W of the leaps and offsets, ${W}`, 64);

/** Faults that are found by `start` at the latest. */
export const early = [
  ["a leap of three numbers", leaping("1,2,3"), "schema: /rule/leaps/0"],
  ["a value as text", ruled({ value: "0" }), "schema: /rule/value"],
  ["a clause that no rule has", ruled({ board: 8 }), "schema: /rule"],
  [
    "claims that are not nested",
    changed(wythoff, ({ states }) => states[1].splice(1, 1, "U", 0)),
    "schema: /states/1",
  ],
  ...["u", "UL", ""].map((side) => [
    `the side "${side}"`,
    claiming(wythoff, 2, [side, 0]),
    "schema: /states/2/1/0/0",
  ]),
  ["the number 0x1", changed(wythoff, ({ low }) => low[0].fill("0x1", 2)), "schema: /low/0/2"],
  [
    "the rule's keys in another order",
    changed(wythoff, (all) => Object.assign(all, { rule: { value: 0, ...all.rule } })),
    "encoding: the keys must come in the order game, leaps, first, value",
  ],

  ["the value 8", ruled({ value: 8 }), overLimit("value, 8", 7)],
  ["17 leaps", ruled({ leaps: idleLeaps(17) }), overLimit("number of leaps, 17", 16)],
  ["a leap of 65 columns", leaping("65,0"), tooWide(65)],
  ["a leap of 65 rows up", leaping("1,65"), tooWide(65)],
  ["a leap of 65 rows down", leaping("1,-65"), tooWide(65)],
  ["an offset of 32", claiming(wythoff, 1, ["U", 32]), tooWide(66)],
  ["an offset of -32 in the lower layer", claiming(value1, 9, ["U", -32], ["L", 0]), tooWide(66)],
  [
    "the greatest offset that a file can hold",
    claiming(wythoff, 3, ["U", 2 ** 32 - 1]),
    tooWide(2 ** 33),
  ],

  ...["", "Wythoff", "wythoff value 1"].map((game) => [
    `the game "${game}"`,
    ruled({ game }),
    "rule: the game is not greedy or wythoff",
  ]),
  ["a leap up the column", leaping("0,1"), "rule: the leap 0,1 does not go to the right"],
  ["a leap to the left", leaping("-1,-1"), "rule: the leap -1,-1 does not go to the right"],
  ["a leap twice", leaping("1,1 1,1"), "rule: the leap 1,1 is repeated or out of order"],
  ["leaps out of order by K", leaping("2,0 1,1"), "rule: the leap 1,1 is repeated or out of order"],
  ["leaps out of order by L", leaping("1,1 1,0"), "rule: the leap 1,0 is repeated or out of order"],
  ["no layer", ruled({ value: -1 }), "rule: the value is negative"],
  ["101 first rows", ruled({ first: Array(101).fill(0) }), "rule: first has more than 100 rows"],
  ["a first row off the board", ruled({ first: [0, -1] }), "rule: first has the negative row -1"],
  [
    "first with a value",
    ruled({ first: [0] }, value1),
    "rule: first is allowed only with the value 0",
  ],

  [
    "no states",
    changed(wythoff, (all) => Object.assign(all, { states: [], low: [], high: [] })),
    "shape: there is no state 0",
  ],
  ["no claim", claiming(wythoff, 3), "shape: state 3 has not one claim per layer"],
  [
    "a layer too few, at the highest value",
    ruled({ value: 7 }),
    "shape: state 0 has not one claim per layer",
  ],
  ["a layer too many", ruled({ value: 0 }, value1), "shape: state 0 has not one claim per layer"],
  [
    "a state that no column has, with the greatest offset allowed",
    changed(wythoff, ({ states }) => states.push([[0], [["U", 31]]])),
    "shape: state 4 is not a child of an earlier state",
  ],
  [
    "a range 0/0",
    changed(wythoff, ({ high }) => high[0].fill("0")),
    "shape: high(0): the denominator",
  ],

  [
    "Wythoff's pieces as greedy queens",
    ruled({ game: "greedy" }),
    "start: column 2 gets row 1, but the rule gives 4",
  ],
  [
    "greedy queens as Wythoff's pieces",
    ruled({ game: "wythoff" }, greedy),
    "start: column 2 gets row 4, but the rule gives 1",
  ],
  ["a leap up that is ignored", leaping("1,2"), "start: column 1 gets row 2, but the rule gives 3"],
  [
    "a leap down that is ignored",
    leaping("1,-1"),
    "start: column 2 gets row 1, but the rule gives 4",
  ],
  [
    "a leap that is left out",
    leaping("2,3", leaps23),
    "start: column 5 gets row 7, but the rule gives 3",
  ],
  [
    "a first row that is ignored",
    ruled({ first: [0, 3] }),
    "start: column 1 gets row 2, but the rule gives 3",
  ],
  [
    "the greatest first row",
    ruled({ first: [2 ** 32 - 1] }),
    "start: column 0 gets row 0, but the rule gives 4294967295",
  ],
  ["the origin on side L", claiming(wythoff, 0, ["L", 0]), "start: column 0 has row 0 but side L"],
  [
    "one layer twice",
    changed(ruled({ value: 1 }), ({ states }) => {
      for (const [, claims] of states) claims.push(claims[0]);
    }),
    "start: column 0, value 1, gets row 0, but the rule gives 1",
  ],
  [
    "layers that have changed places",
    changed(value1, ({ states }) => {
      for (const [, claims] of states) claims.reverse();
    }),
    "start: column 0, value 0, gets row 1, but the rule gives 0",
  ],
  [
    "the last piece that `start` sees is too high",
    moved(wythoff, [499, 1]),
    "start: column 499 gets row 809, but the rule gives 808",
  ],
];

const opening = (rule) => () => ruleCertificate(rule, rightAtFirst(rule, 1300));

/** Faults that are found after `start`. */
export const late = [
  [
    "two layers on one square in column 1500",
    copied(1500),
    "values: state 240 makes one claim for two layers",
  ],
  [
    "a piece skips a square that only a higher layer holds",
    () => withClaims(value1, [1504, (claims) => claims.reverse()]),
    "greedy: the patch of column 574, value 0: column 1504 skips the free row 2434",
  ],
  [
    "first pieces in one row",
    opening({ first: [0, 0] }),
    "rows: the patch of column 0: row 0 holds 2 pieces",
  ],
  [
    "first pieces on one diagonal",
    opening({ first: [0, 1] }),
    "diagonals: the patch of column 0: diagonal 0 holds 2 pieces",
  ],
  [
    "first queens on one antidiagonal",
    opening({ game: "greedy", first: [1, 0] }),
    "antidiagonals: the patch of column 0: antidiagonal 1 holds 2 pieces",
  ],
  [
    "first pieces a leap apart",
    opening({ leaps: leaps("1,2"), first: [0, 2] }),
    "leaps: the patch of column 0: a leap attacks column 1",
  ],
  [
    "the first piece that `start` does not see is too high",
    moved(wythoff, [500, 1]),
    "diagonals: the patch of column 190: diagonal -190 holds 2 pieces",
  ],
  [
    "a lower piece is too low in column 1000",
    moved(wythoff, [1000, -1]),
    "rows: the patch of column 381: row 617 holds 2 pieces",
  ],
  [
    "two pieces trade rows",
    moved(leaps23, [3038, 2], [3039, -2]),
    "diagonals: the window ... placed at column 750: diagonal -756 holds 2 pieces",
  ],
  [
    "every line is as it should be, but an upper piece is not greedy",
    moved(leaps23, [3035, 1], [3036, -2], [3037, 1]),
    "greedy: the window ... placed at column 750: column 1980 skips the free row 3205",
  ],
  [
    "a range that is a hair too wide",
    changed(wythoff, ({ high }) => high.splice(3, 1, nudged(high[3], 1, 0))),
    "ranges: low(1) is not",
  ],
];

/** Faults that first matter far past `start`. Some are true automata under a rule with one more leap. */
export const rightForLong = [
  ["two layers on one square in column 10^30", copied(10n ** 30n), "values: state 370 makes"],
  [
    "a piece of value 0 is too low in column 10^30",
    moved(value1, [10n ** 30n, -1]),
    "greedy: the window ... placed at column 1500, value 0: column 3959 skips",
  ],
  [
    "a piece of value 1 is too low in column 10^30",
    moved(value1, [10n ** 30n, -1, 1]),
    "greedy: the window ... placed at column 1500, value 1: column 3958 skips",
  ],
  [
    "every line is as it should be, but a lower piece of value 1 is not greedy",
    moved(value1, [5004, 1, 1], [5005, -2, 1], [5006, 1, 1]),
    "greedy: the window ... placed at column 1500, value 1: column 3959 skips the free row 2446",
  ],
  [
    "a leap that first matters in column 3196, to the value 1 alone",
    leaping("13,11", value1),
    "leaps: the patch of column 1220, value 1: a leap attacks column 3196",
  ],
  [
    "the wrong guess for the leaps 4,6 and 6,4",
    wrongGuess,
    "leaps: the window ... placed at column 1500: a leap attacks column 3959",
  ],
  [
    "a leap down that first matters in column 4975",
    leaping("4,-1", greedy),
    "leaps: the window ... placed at column 1250: a leap",
  ],
  [
    "a leap up that first matters in column 93681",
    leaping("16,15", greedy),
    "leaps: the window ... placed at column 2000: a leap",
  ],
];
