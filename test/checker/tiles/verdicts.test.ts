import { encode } from "@msgpack/msgpack";
import { expect, test, vi } from "vitest";
import { decode } from "../../../checker/decode.ts";
import { check } from "../../../checker/index.ts";
import { outcome } from "../certificates.ts";
import {
  alone,
  aloneAndLarge,
  early,
  greedy,
  others,
  truths,
  value2,
  wythoff,
} from "./forgeries.ts";
import { certificate, faultsOf, file } from "./graphs.ts";

/** What the checker says of each clause. */
const messages = {
  "shape: tile 0": "tile 0 is not long",
  "shape: no tile": "is no tile",
  "shape: first child": "its first child is not long",
  "shape: second child": "its second child is long",
  "shape: unnamed": "not a child of an earlier tile",
  "shape: begin": "begins neither at cut 0 nor",
  "shape: order of cuts": "its end, cut 2, is numbered out of order",
  "shape: order of children": "its child 2 is numbered out of order",
  "cuts: tile 0": "tile 0: its first child begins off",
  "cuts: begin": "its first child begins off",
  "cuts: end": "its last child ends off",
  "cuts: meet": "its children do not meet",
  "start: row attack": "value 0: the piece of column 1 is attacked",
  "start: diagonal attack": "is attacked",
  "start: antidiagonal attack": "is attacked",
  "start: leap": "is attacked",
  "start: offset": "column 0 has the offset 17",
  "start: rows": "row 98 has left the band empty",
  "start: diagonals": "diagonal 97 has left the band empty",
  band: "a column has no free square in the band",
  rows: "a row leaves the band empty",
  "diagonals: lower": "a diagonal leaves the band empty",
  "diagonals: upper": "a diagonal leaves the band empty",
  states: "not the state of cut",
  "states: cut 0": "not the state of cut 0",
  "words: tile 0": "not the word of its first child, tile 0",
  "words: first": "not the word of its first child",
  "words: second": "not the word of its second child",
};

test.each(truths)("verified: %s", (_, rule, tiles, facts) => {
  expect(check(file(rule, tiles()))).toMatchObject({ verdict: "verified", facts });
});

test.each([...alone, ...aloneAndLarge, ...others])("rejected: %s", (_, rule, tiles, clause) => {
  expect(check(file(rule, tiles()))).toMatchObject({
    verdict: "rejected",
    failure: {
      obligation: clause.split(":")[0],
      message: expect.stringContaining(messages[clause]),
    },
  });
});

test.each(alone)("no other clause stops %s", (_, rule, tiles, clause) => {
  expect(faultsOf(rule, tiles())).toEqual([clause]);
});

test.each(early)("stopped early: %s", (_, bytes, expected) => {
  const { verdict, failure } = check(bytes());
  const label = verdict === "rejected" ? failure.obligation : verdict;
  expect(`${label}: ${failure.message}`).toMatch(expected);
});

test("a verdict in full", () => {
  const onProgress = vi.fn();
  expect(check(file({ game: "greedy" }, greedy()), { onProgress })).toStrictEqual({
    verdict: "verified",
    kind: "tiles",
    obligations: "encoding schema rule shape cuts start band rows diagonals states words".split(
      " ",
    ),
    facts: { rule: "greedy", ...truths.at(-1)[3] },
    statement:
      'Under the rule "greedy", every row and every diagonal holds exactly one piece of each ' +
      "layer. The layer of value v is the squares of Sprague-Grundy value v, in the game whose " +
      "moves are the rule's attacks backwards and any step down the column. Value 0: upper offsets " +
      "-1..1, lower offsets -3..4. Both ends of each range are attained. The piece in column n " +
      "and row q(n) is upper if q(n) >= n. Its offset is then q(n) - floor((n + 1) phi) + 1, and " +
      "q(n) - n phi is the offset plus something in (phi - 2, phi - 1). A lower piece's offset is " +
      "q(n) - floor((n + 2)/phi) + 1, and q(n) - n/phi is the offset plus something in " +
      "(2/phi - 2, 2/phi - 1).",
    trusted: [
      expect.stringMatching(
        /finite checks.*every block.*every attacker.*docs\/proofs\/tiles\.md.*no lemma/,
      ),
    ],
  });
  expect(onProgress.mock.calls).toEqual([[{ stage: "tiles", done: 1000, total: 1880 }]]);
});

test("a rule with `first` is not said to give Sprague-Grundy values", () => {
  expect(check(file({ first: [1] }, wythoff())).statement).toContain(
    "of each layer. The only layer is that of value 0, which begins with the given rows. Value 0: ",
  );
});

test("the statement has the offsets of each layer", () => {
  expect(check(file({ value: 2 }, value2())).statement).toMatch(/Value 0: [^V]*0\.\.0\. Value 1: /);
});

test("the tiles are a view of the file, wherever that lies in its buffer", () => {
  const proof = file({}, wythoff());
  const shifted = Uint8Array.from([0, 0, 0, ...proof, 0]).subarray(3, -1);
  const { tiles } = decode(shifted);
  expect(tiles.buffer).toBe(shifted.buffer);
  expect([tiles.byteOffset, tiles.length]).toEqual([3 + proof.length - 48, 48]);
  expect(outcome(check(shifted))).toBe("verified");
});

/** A file with so many tiles of zeros, which cost no memory until they are read. */
function blank(rule, count, extra = 0) {
  const head = encode({ ...certificate(rule, []), tiles: 0 }).subarray(0, -1);
  const bytes = Buffer.alloc(head.length + 5 + 16 * count + extra);
  bytes.set([...head, 0xc6]);
  bytes.writeUInt32BE(16 * count, head.length + 1);
  return bytes;
}

test.each([
  [0, 2 ** 26, "rejected shape"],
  [0, 2 ** 26 + 1, "declined limit"],
  [7, 2 ** 23, "rejected shape"],
  [7, 2 ** 23 + 1, "declined limit"],
])("the value %i with %i tiles is %s", (value, count, expected) => {
  expect(outcome(check(blank({ value }, count)))).toBe(expected);
});

test("the limit on work is named", () => {
  expect(check(blank({ value: 7 }, 2 ** 23 + 1)).failure.message).toBe(
    "the number of tiles times layers, 67108872, is over the limit of 67108864",
  );
});

test("a file of this kind may have 2^30 + 2^10 bytes", () => {
  const room = 2 ** 30 + 2 ** 10 - blank({}, 2 ** 26).length;
  expect(outcome(check(blank({}, 2 ** 26, room)))).toBe("rejected encoding");
  expect(check(blank({}, 2 ** 26, room + 1)).failure.message).toContain("limit of 1073742848");
});

test("memory that is refused is a reason to decline", () => {
  const bytes = file({}, wythoff());
  const scarce = new Proxy(Uint8Array, {
    construct(target, args) {
      if (args[0] === 3 * 55) throw new RangeError("Array buffer allocation failed");
      return new target(...args);
    },
  });
  vi.stubGlobal("Uint8Array", scarce);
  const verdict = check(bytes);
  vi.unstubAllGlobals();
  expect(verdict).toMatchObject({
    verdict: "declined",
    failure: { obligation: "limit", message: expect.stringContaining("not enough memory") },
  });
});
