import { encode, decode as secondDecode } from "@msgpack/msgpack";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { decode } from "../../checker/decode.ts";
import * as verdict from "../../checker/verdict.ts";
import { badValues, hex, withKeys } from "./bad-bytes.ts";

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

test.each(badValues)("rejected under `encoding`: %s", (_, bytes, message) => {
  expect(failure(bytes)).toMatch(/^rejected encoding: /);
  expect(failure(bytes)).toContain(message);
});

test("100 arrays or maps may be nested", () => {
  for (const level of ["91", "81a0"])
    expect(failure(hex(`${level.repeat(100)}00`))).toBeUndefined();
});

test("a key that JavaScript treats specially is a key like any other", () => {
  const text = '{"__proto__":{"kind":"invariant"},"constructor":0,"toJSON":1}';
  const value = decode(encode(JSON.parse(text)));
  expect([JSON.stringify(value), value.kind]).toEqual([text, undefined]);
});

test("whatever it accepts, a second library reads alike and writes back to the same bytes", () => {
  const often = fc.constantFrom(...hex("00017f808182909192a0a1a261ccd0d1d2cdced9dcdeff"));
  const files = fc.array(fc.oneof(often, often, fc.nat(255)), { maxLength: 6 });
  let accepted = 0;
  for (const bytes of fc
    .sample(files, { seed: 1, numRuns: 10_000 })
    .map((x) => Uint8Array.from(x))) {
    if (failure(bytes)) continue;
    expect(decode(bytes)).toEqual(secondDecode(bytes));
    expect(encode(decode(bytes))).toEqual(bytes);
    accepted++;
  }
  expect(accepted).toBeGreaterThan(300);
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
  expect(limit).toHaveBeenCalledWith("the number of values", 5, 10 ** 7);
  limit.mockRestore();
});

test("all bytes up to a string's end count towards 64 MiB, but for the tiles", () => {
  const limit = vi.spyOn(verdict, "limit");
  const tiles = new Uint8Array(32);
  const bytes = encode({ format: "greedy-queens", kind: "tiles", tiles, note: "text" });
  decode(bytes);
  const what = "the size in bytes of all but the tiles";
  expect(limit).toHaveBeenLastCalledWith(what, bytes.length - 32, 2 ** 26);
  limit.mockRestore();
});

const asTiles = { format: "greedy-queens", kind: "tiles" };
test.each([
  ["in another kind", { ...asTiles, kind: "rule", tiles: new Uint8Array(16) }],
  ["under another key", { ...asTiles, rule: new Uint8Array(16) }],
  ["in an inner map", { ...asTiles, rule: { tiles: new Uint8Array(16) } }],
])("binary data is rejected %s", (_, value) => {
  expect(failure(encode(value))).toMatch(/^rejected encoding: .*binary data/);
});

test("the tiles are read at both ends of each form's range, and so is what follows them", () => {
  for (const length of [0, 255, 256, 65535, 65536]) {
    const tiles = Uint8Array.from({ length }, (_, i) => i + 1);
    const value = decode(encode({ ...asTiles, tiles, next: 7 }));
    expect([Buffer.compare(value.tiles, tiles), value.next]).toEqual([0, 7]);
  }
});

test.each([
  ["c500ff", "not the shortest"],
  ["c60000ffff", "not the shortest"],
  ["c40200", "ends early"],
  ["c0", "nil"],
])("the tiles %s are rejected", (tiles, message) => {
  const head = encode({ ...asTiles, tiles: 0 }).subarray(0, -1);
  expect(failure(Buffer.concat([head, hex(tiles)]))).toContain(message);
});
