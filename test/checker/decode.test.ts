import { encode } from "@msgpack/msgpack";
import { describe, expect, test, vi } from "vitest";
import { decode } from "../../checker/decode.ts";
import * as verdict from "../../checker/verdict.ts";

const hex = (text) => Buffer.from(text, "hex");
const withKeys = (length) => Object.fromEntries(Array.from({ length }, (_, i) => [`k${i}`, 0]));

function failure(bytes) {
  try {
    decode(bytes);
  } catch ({ verdict, obligation, message }) {
    return `${verdict} ${obligation}: ${message}`;
  }
}

test("every permitted type is read, at both ends of its range", () => {
  for (const value of [
    ...[0, 127, 128, 255, 256, 65535, 65536, 2 ** 32 - 1],
    ...[-1, -32, -33, -128, -129, -32768, -32769, -(2 ** 31)],
    ...[0, 31, 32, 255].map((length) => "\x7f".repeat(length)),
    ...[0, 15, 16, 65535, 65536].map((length) => Array(length).fill(0)),
    ...[0, 15, 16, 1000].map(withKeys),
  ]) {
    expect(JSON.stringify(decode(encode(value)))).toBe(JSON.stringify(value));
  }
});

test("no other type reaches msgpackr", () => {
  for (const type of "c0 c1 c2 c3 c4 c5 c6 c7 c8 c9 ca cb cf d3 d4 d5 d6 d7 d8 da db".split(" ")) {
    const expected = `rejected encoding: byte 1: type 0x${type} is not allowed`;
    expect(failure(hex(`91${type}${"00".repeat(17)}`))).toBe(expected);
  }
});

describe("rejected under `encoding`:", () => {
  test.each([
    ["an empty file", hex(""), "byte 0: the file ends early"],
    ["half an integer", hex("cd01"), "byte 2: the file ends early"],
    ["a trailing byte", hex("0000"), "byte 1: the file goes on"],
    ["a longer integer", hex("91cc0c"), "byte 1: not the shortest"],
    ["a signed type for a positive integer", hex("d00c"), "byte 0: not the shortest"],
    ["a longer string header", hex("d90161"), "not the shortest"],
    ["a longer array header", hex("dc000100"), "not the shortest"],
    ["a longer map header", hex("de0001a16100"), "not the shortest"],
    ["the longest map header", hex("df00000001a16100"), "not the shortest"],
    ["a string that is not ASCII", hex("a26180"), "byte 2: a string is not ASCII"],
    ["an array that claims 2^32 - 1 items", hex("ddffffffff00"), "ends early"],
    ["a map that claims 2^32 - 1 keys", hex("dfffffffff00"), "ends early"],
    ["deeply nested arrays", hex(`${"91".repeat(100_000)}00`), "nested too deeply"],
    ["deeply nested maps", hex(`${"81a161".repeat(100_000)}00`), "more than 1000 keys"],
    ["a repeated key", hex("82a16100a16100"), "repeated"],
    ["an integer as a key", hex("810100"), "key"],
    ["an array as a key", hex("8191a16100"), "key"],
    ["a map as a key", hex("818000"), "key"],
    ["a key that JavaScript moves to the front", hex("82a16100a13100"), "key"],
    ["the key __proto__", encode(JSON.parse('{"__proto__":{}}')), "key"],
    ["keys that msgpackr would call", encode({ constructor: 0, toJSON: 1 }), "key"],
    ["1001 keys", encode(withKeys(1001)), "more than 1000 keys"],
    // Decoded, these 70 kB would take over 100 MiB, and so on in proportion.
    ["many maps with the key 1023", encode(Array(10_000).fill({ 1023: 0 })), "more than 1000 keys"],
  ])("%s", (_, bytes, message) => {
    expect(failure(bytes)).toMatch(new RegExp(`^rejected encoding: .*${message}`));
    expect(decode(encode({ a: [1] }))).toEqual({ a: [1] });
  });
});

test("decode reads a view into a larger buffer and leaves it as it was", () => {
  const view = Uint8Array.of(0xc1, 0x91, 0xcd, 1, 0, 0xc1).subarray(1, 5);
  expect(decode(view)).toEqual([256]);
  expect(Object.keys(view)).toEqual(["0", "1", "2", "3"]);
});

test("a file over 64 MiB is declined", () => {
  expect(failure(new Uint8Array(2 ** 26 + 1))).toMatch(/^declined limit: the file's size/);
  expect(failure(new Uint8Array(2 ** 26))).toMatch(/^rejected encoding/);
});

test("every value counts towards the limit of 10^7, keys included", () => {
  const limit = vi.spyOn(verdict, "limit");
  decode(encode({ a: [0, ""] }));
  expect(limit).toHaveBeenLastCalledWith("the number of values", 5, 10 ** 7);
  limit.mockRestore();
});
