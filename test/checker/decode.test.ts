import { encode, decode as secondDecode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { decode } from "../../checker/decode.ts";
import { check } from "../../checker/index.ts";
import { outcome, window12 } from "./certificates.ts";

const hex = (text) => Buffer.from(text, "hex");
const join = (...parts) => Buffer.concat(parts);

const windowAt = window12.indexOf("window") + "window".length;
const windowAs = (bytes) =>
  join(window12.subarray(0, windowAt), hex(bytes), window12.subarray(windowAt + 1));
const { start, ...others } = secondDecode(window12);

describe("byte faults are rejected under `encoding`", () => {
  test.each([
    ["an empty file", hex(""), "byte 0: the file ends early"],
    ["truncation", window12.subarray(0, -1), "byte 168234: the file ends early"],
    ["a trailing byte", join(window12, hex("00")), "byte 168235: the file goes on"],
    [
      "a repeated key",
      join(hex("89"), window12.subarray(1), encode("start"), encode(30)),
      "repeated",
    ],
    ["reordered keys", encode({ ...others, start }), "order format, kind, version, window, start"],
    ["a float for an integer", windowAs("ca41400000"), `byte ${windowAt}: type 0xca`],
    ["a longer integer", windowAs("cc0c"), `byte ${windowAt}: not the shortest`],
    ["a signed type for a positive integer", windowAs("d00c"), "not the shortest"],
    ["a 64-bit integer", windowAs("cf000000000000000c"), "type 0xcf"],
    ["a longer map header", join(hex("de0008"), window12.subarray(1)), "not the shortest"],
    ["an extension type", windowAs("d40000"), "type 0xd4"],
    ["nil", windowAs("c0"), "type 0xc0"],
    ["a string of 256 bytes", encode({ a: "0".repeat(256) }), "type 0xda"],
    ["a string that is not ASCII", encode({ a: "é" }), "byte 4: a string is not ASCII"],
    ["an array that claims 2^32 - 1 items", hex("ddffffffff00"), "ends early"],
    ["a map that claims 2^32 - 1 keys", hex("dfffffffff00"), "ends early"],
    ["deep nesting", join(Buffer.alloc(100_000, 0x91), hex("00")), "nested too deeply"],
    ["an integer as a key", hex("810100"), "key"],
    ["an array as a key", hex("819000"), "key"],
    ["the key __proto__", join(hex("81"), encode("__proto__"), hex("80")), "key"],
    ["a value that is not a map", encode([1]), "not a map"],
    ["JSON text", Buffer.from('{"format":"greedy-queens"}'), "byte 1: the file goes on"],
  ])("%s", (_, bytes, message) => {
    expect(check(bytes)).toMatchObject({
      verdict: "rejected",
      obligations: [],
      failure: { obligation: "encoding", message: expect.stringContaining(message) },
    });
  });
});

test("every permitted type is read, at both ends of its range", () => {
  const sizes = [0, 15, 16, 65535, 65536];
  const value = [
    [0, 127, 128, 255, 256, 65535, 65536, 2 ** 32 - 1],
    [-1, -32, -33, -128, -129, -32768, -32769, -(2 ** 31)],
    [0, 31, 32, 255].map((length) => "\x7f".repeat(length)),
    sizes.map((length) => Array(length).fill(0)),
    sizes.map((length) => Object.fromEntries(Array.from({ length }, (_, i) => [`k${i}`, 0]))),
  ];
  expect(JSON.stringify(decode(encode(value)))).toBe(JSON.stringify(value));
});

test("decode reads a view into a larger buffer and leaves it as it was", () => {
  const view = Uint8Array.of(0xc1, 0x91, 0xcd, 1, 0, 0xc1).subarray(1, 5);
  expect(decode(view)).toEqual([256]);
  expect(Object.keys(view)).toEqual(["0", "1", "2", "3"]);
});

test("a file over 64 MiB is declined", () => {
  expect(outcome(check(new Uint8Array(2 ** 26 + 1)))).toBe("declined limit");
  expect(outcome(check(new Uint8Array(2 ** 26)))).toBe("rejected encoding");
});

test("more than 10^7 values are declined", () => {
  // An array of zeros with a trailing byte, so that neither file is decoded.
  const withValues = (count) => {
    const bytes = Buffer.alloc(5 + count);
    bytes[0] = 0xdd;
    bytes.writeUInt32BE(count - 1, 1);
    return bytes;
  };
  expect(outcome(check(withValues(10 ** 7 + 1)))).toBe("declined limit");
  expect(outcome(check(withValues(10 ** 7)))).toBe("rejected encoding");
});

test("more than 10^6 keys are declined", () => {
  const bytes = Buffer.alloc(5 + 2 * (10 ** 6 + 1), 0xa0);
  bytes[0] = 0xdf;
  bytes.writeUInt32BE(10 ** 6 + 1, 1);
  expect(outcome(check(bytes))).toBe("declined limit");
});
