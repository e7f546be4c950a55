// True and false files of the kind `tiles`. Each list has [name, rule, a function that gives the tiles, ...].
import { readFileSync } from "node:fs";
import { decode, encode } from "@msgpack/msgpack";
import { certificatePath } from "../certificates.ts";
import { idleLeaps, leaps } from "../rule/rule-forgeries.ts";
import { playedOut } from "../rule/rules.ts";
import { certificate, file, graphOf, merged, unrolled } from "./graphs.ts";
import { range } from "./reference.ts";

/** Tiles are written "begin,end,first,second", with spaces between. */
const graph = (text) => () => text.split(" ").map((tile) => tile.split(",").map(Number));
const own = (rule) => [rule, () => graphOf(rule)];

export const wythoff = graph("0,1,1,2 1,1,1,2 1,1,1,0");
const twoTiles = graph("0,0,0,1 0,0,0,0");

export const greedy = () => tilesIn(certificatePath("tiles"));
export const value2 = () => tilesIn(new URL("wythoff-value-2.msgpack", import.meta.url));

function tilesIn(path) {
  const bytes = Buffer.from(decode(readFileSync(path)).tiles);
  const tile = (t) => range(0, 4).map((i) => bytes.readUInt32LE(16 * t + 4 * i));
  return range(0, bytes.length / 16).map(tile);
}

/** Wythoff's first columns, and then a piece that is one row too high. The effect dies out slowly. */
function slipAt(n) {
  const [first] = playedOut({ game: "wythoff" }, n + 1);
  first[n]++;
  return { first };
}

/** The fourth item has some of the facts. */
export const truths = [
  ["wythoff", {}, wythoff, { tiles: 3, cuts: 2, upperLeast: 0, lowerGreatest: 0 }],
  ["a first child that is tile 0, and one cut", {}, twoTiles, { tiles: 2, cuts: 1 }],
  ["a graph that is not the least", {}, () => unrolled(20), { tiles: 20, cuts: 19 }],
  ["misere", { first: [1] }, wythoff, { rule: "wythoff first 1", upperLeast: -1 }],
  ["an offset of 16", { first: [16] }, wythoff, { upperGreatest: 16, lowerLeast: -1 }],
  ["an antidiagonal shared under wythoff", { first: [1, 0] }, wythoff, { tiles: 3 }],
  ["sixteen leaps", { leaps: idleLeaps(16) }, wythoff, { tiles: 3 }],
  ["the leap 32,32", { leaps: [[32, 32]] }, wythoff, { tiles: 3 }],
  ["the leap 32,-32", ...own({ leaps: [[32, -32]] }), { tiles: 19, cuts: 8, lowerLeast: -1 }],
  ["the leap 1,28", ...own({ leaps: [[1, 28]] }), { tiles: 15, cuts: 5, upperLeast: -1 }],
  ["the queens' graph under wythoff", {}, greedy, { tiles: 1880, upperGreatest: 0 }],
  [
    "the queens",
    { game: "greedy" },
    greedy,
    { tiles: 1880, cuts: 903, upperLeast: -1, upperGreatest: 1, lowerLeast: -3, lowerGreatest: 4 },
  ],
];

/** Each breaks one clause and no other. The fourth item is the clause, as `faultsOf` names it. */
export const alone = [
  ["a short tile 0", {}, graph("0,1,1,0 1,1,1,2 1,1,1,0"), "shape: tile 0"],
  ["a first child that is no tile", {}, graph("0,1,1,2 1,1,1,2 1,1,3,0"), "shape: no tile"],
  ["a second child that is no tile", {}, graph("0,1,1,2 1,1,1,3 1,1,1,0"), "shape: no tile"],
  ["a short first child", {}, graph("0,1,1,2 1,1,1,0 1,1,1,0"), "shape: first child"],
  ["a long second child", {}, graph("0,1,1,2 1,1,1,2 1,1,1,2"), "shape: second child"],
  ["a tile that is no child", {}, graph("0,1,1,2 1,1,1,2 1,1,1,0 1,1,1,2"), "shape: unnamed"],
  ["a tile that is its own only parent", {}, graph("0,0,0,1 0,0,0,0 0,0,2,1"), "shape: unnamed"],
  ["a tile 0 that begins at cut 1", {}, graph("1,1,1,2 1,1,1,2 1,1,1,0"), "shape: begin"],
  ["a cut out of order", {}, graph("0,2,1,2 2,2,1,2 2,2,1,0"), "shape: order of cuts"],
  ["a child out of order", {}, graph("0,1,2,1 1,1,2,0 1,1,2,1"), "shape: order of children"],
  [
    "a block 3 that begins off the end of block 2",
    {},
    graph("0,1,0,1 1,1,2,0 1,1,2,1"),
    "cuts: tile 0",
  ],
  ["two images of a begin", {}, graph("0,1,1,2 1,1,1,2 1,1,3,0 0,1,1,2"), "cuts: begin"],
  ["two images of an end", {}, graph("0,1,1,2 1,1,1,3 1,1,1,0 1,0,1,0"), "cuts: end"],
  ["children that do not meet", {}, graph("0,1,1,2 1,1,1,2 0,1,1,0"), "cuts: meet"],
  ["two pieces in a row", ...own({ first: [0, 0] }), "start: row attack"],
  ["two pieces on a diagonal", { first: [0, 1] }, wythoff, "start: diagonal attack"],
  ["two pieces a leap apart", ...own({ first: [0, 9], leaps: [[1, 9]] }), "start: leap"],
  ["an offset of 17", { first: [17] }, wythoff, "start: offset"],
  [
    "two states at one cut",
    { first: [0, 6] },
    () => merged(graphOf({ first: [0, 6] }), 2, 1),
    "states",
  ],
  [
    "a second state at cut 0",
    { first: [0, 2, 11] },
    () => merged(graphOf({ first: [0, 2, 11] }), 2, 0),
    "states: cut 0",
  ],
  ["a second word for tile 0", slipAt(50), twoTiles, "words: tile 0"],
  ["a second word for a first child", { first: [1, 3, 5, 0] }, wythoff, "words: first"],
  [
    "a second word for a second child",
    slipAt(30),
    graph("0,1,1,2 1,1,3,2 1,1,3,0 1,1,3,2"),
    "words: second",
  ],
];

/** The same, on a graph that takes the reference some seconds. */
export const aloneAndLarge = [
  [
    "two queens on an antidiagonal",
    { game: "greedy", first: [1, 0, 4, 3, 2, 8, 10, 12, 14, 5, 7, 18, 6, 21, 9, 24] },
    greedy,
    "start: antidiagonal attack",
  ],
];

/** The fourth item is the first clause that fails. Rules that leave the band have no small graph. */
export const others = [
  ["the tiles of wythoff for first 6,6", { first: [6, 6] }, wythoff, "start: row attack"],
  ["the tiles of wythoff for the leap 1,28", { leaps: [[1, 28]] }, wythoff, "words: first"],
  ["the tiles of wythoff for two layers", { value: 1 }, wythoff, "states"],
  ["the tiles of wythoff for the queens", { game: "greedy" }, wythoff, "states"],
  ["the first blocks alone of the queens", { game: "greedy" }, () => unrolled(30), "words: first"],
  [
    "a row that is empty at the start",
    {
      game: "greedy",
      leaps: leaps("2,-5 2,-4 3,-10 6,-9 8,-10 9,6 10,-7 10,-2 15,9 16,2 17,6 18,4 25,10 26,2"),
    },
    wythoff,
    "start: rows",
  ],
  [
    "a diagonal that is empty at the start",
    {
      game: "greedy",
      leaps: leaps("1,-14 2,-5 2,1 2,15 3,-10 3,0 4,15 9,15 14,10 20,32 24,28 24,32"),
    },
    wythoff,
    "start: diagonals",
  ],
  [
    "a column with no free square in the band",
    {
      leaps: leaps(
        "1,2 1,8 1,13 3,9 3,11 3,20 5,8 5,22 5,25 7,15 7,18 7,23 9,24 10,26 15,31 15,32",
      ),
    },
    wythoff,
    "band",
  ],
  [
    "a row that leaves the band empty",
    {
      game: "greedy",
      leaps: leaps(
        "1,-10 1,-4 10,-4 11,1 12,-8 14,-5 14,-4 19,-5 21,-2 23,5 23,9 28,14 29,9 30,17",
      ),
    },
    wythoff,
    "rows",
  ],
  [
    "a lower diagonal that leaves the band empty",
    { game: "greedy", leaps: leaps("2,7 3,-2 5,2 5,14 6,11 7,6 7,14 8,9 9,4 9,20 27,31") },
    wythoff,
    "diagonals: lower",
  ],
  [
    "an upper diagonal that leaves the band empty",
    { leaps: leaps("1,-14 1,-9 2,16 3,-7 3,-1 3,5 3,14 4,15 4,19 7,9 8,1 11,26 17,5 19,16 21,32") },
    () => unrolled(12),
    "diagonals: upper",
  ],
  [
    "the same in the highest of three layers",
    { game: "greedy", leaps: leaps("1,0 1,1 1,3 2,-3 2,-1 2,0 3,3 5,2 7,1 8,2 9,7 9,9"), value: 2 },
    wythoff,
    "diagonals: upper",
  ],
];

const ruled = (rule) => () => file(rule, wythoff());
const changed = (fields) => () => encode({ ...certificate({}, wythoff()), ...fields });
const withHeader = (header, tiles) => () => {
  const { tiles: bytes, ...rest } = certificate({}, tiles());
  const head = encode({ ...rest, tiles: 0 }).subarray(0, -1);
  return Buffer.concat([head, Buffer.from(header, "hex"), bytes]);
};
const bin = new Uint8Array(16);
const notAllowed = /^encoding: .*binary data \(type 0xc4\) is not allowed/;

/** Files that are stopped before `shape`: [name, a function that gives the bytes, the failure]. */
export const early = [
  ["a bin 16 header for 48 bytes", withHeader("c50030", wythoff), /^encoding: .*not the shortest/],
  ["a bin 32 header for 30080 bytes", withHeader("c600007580", greedy), /^encoding: .*not the sh/],
  ["a header for a byte too many", withHeader("c431", wythoff), /^encoding: .*ends early/],
  ["a header for 2^32 - 1 bytes", withHeader("c6ffffffff", wythoff), /^encoding: .*ends early/],
  ["a header for a tile too few", withHeader("c420", wythoff), /^encoding: .*goes on/],
  ["binary data as the rule", changed({ rule: bin }), notAllowed],
  ["binary data in another field", changed({ note: bin }), notAllowed],
  ["binary data in a list", changed({ tiles: [bin] }), notAllowed],
  ["binary data under the same key, deeper", ruled({ tiles: bin }), notAllowed],
  ["binary data in the kind rule", changed({ kind: "rule" }), notAllowed],
  ["binary data in the kind tiles2", changed({ kind: "tiles2" }), notAllowed],
  ["no tiles", changed({ tiles: new Uint8Array(0) }), /^schema: \/tiles must be binary data/],
  ["three tiles and a half", changed({ tiles: new Uint8Array(56) }), /^schema: .* of 16 bytes/],
  ["tiles as base64", changed({ tiles: "AAAAAAAAAAAAAAAAAAAAAA==" }), /^schema: \/tiles/],
  ["tiles as 16 numbers", changed({ tiles: [...bin] }), /^schema: \/tiles/],
  ["an unknown game", ruled({ game: "nim" }), /^rule: /],
  ["leaps out of order", ruled({ leaps: leaps("2,2 1,1") }), /^rule: /],
  ["a leap within a column", ruled({ leaps: [[0, 1]] }), /^rule: /],
  ["a negative value", ruled({ value: -1 }), /^rule: /],
  ["first with two layers", ruled({ first: [0], value: 1 }), /^rule: /],
  ["101 rows in first", ruled({ first: range(0, 101) }), /^rule: /],
  ["the value 8", ruled({ value: 8 }), /^declined: the value, 8,/],
  ["seventeen leaps", ruled({ leaps: idleLeaps(17) }), /^declined: the number of leaps/],
  ...["33,33", "33,0", "1,33", "1,-33", "1,994"].map((leap) => [
    `the leap ${leap}`,
    ruled({ leaps: leaps(leap) }),
    /^declined: the reach of the leaps, \d+, is over the limit of 32/,
  ]),
];
