import { createHash } from "node:crypto";
import { decode } from "@msgpack/msgpack";
import { expect } from "vitest";

// The hash is that of the field `tiles`.
// biome-ignore format: one rule to a line
const table = [
  ["wythoff", 3, 2, "0..0", "0..0", "4505acce6214b7c4"],
  ["greedy", 1880, 903, "-1..1", "-3..4", "f0c8cb5bdd9810b6"],
  ["greedy leap 1,3", 6823, 3310, "-1..1", "-3..12", "a56bb27d0d1bcc62"],
  ["wythoff value 2", 7828, 3833, "-6..3", "-2..4", "7121cc0de290f904"],
  ["greedy leap 1,2", 648738, 315063, "-12..4", "-4..9", "64a04b1db65a9743"],
];

export const [smallRows, largeRows] = [table.slice(0, 4), table.slice(4)];

export function offsetsOf({ upperLeast, upperGreatest, lowerLeast, lowerGreatest }) {
  return [`${upperLeast}..${upperGreatest}`, `${lowerLeast}..${lowerGreatest}`];
}

export function expectRow([rule, tiles, cuts, upper, lower, sha256], bytes, facts) {
  expect(createHash("sha256").update(decode(bytes).tiles).digest("hex").slice(0, 16)).toBe(sha256);
  expect(facts).toMatchObject({ rule, tiles, cuts });
  expect(offsetsOf(facts)).toEqual([upper, lower]);
}
