// Files that must be rejected under `encoding`, each named for its fault: [name, bytes, part of the message].
import { decode, encode } from "@msgpack/msgpack";
import { window12 } from "./certificates.ts";

export const hex = (text) => Buffer.from(text, "hex");
export const withKeys = (length) =>
  Object.fromEntries(Array.from({ length }, (_, i) => [`k${i}`, 0]));

const forbidden = {
  nil: "c0",
  "an unused code": "c1",
  "a boolean": "c2 c3",
  "binary data": "c4 c5 c6",
  "a float": "ca cb",
  "a 64-bit integer": "cf d3",
  "an extension such as a record or date": "c7 c8 c9 d4 d5 d6 d7 d8",
  "the form for strings over 255 bytes": "da db",
};

/** The greatest value that has a shorter form, and for signed types the least that is not negative. */
const longForms = [
  ...["cc7f", "cd00ff", "ce0000ffff", "d0e0", "d1ff80", "d2ffff8000"],
  ...["d000", "d07f", "d10000", "d17fff", "d200000000", "d27fffffff"],
  ...["d91f", "dc000f", "dd0000ffff", "de000f", "df0000ffff"],
];

/** Those that are no value at all. */
export const badValues = [
  ["an empty file", hex(""), "byte 0: the file ends early"],
  ["half an integer", hex("cd01"), "byte 2: the file ends early"],
  ["half a string", hex("a261"), "byte 2: the file ends early"],
  ["a trailing byte", hex("0000"), "byte 1: the file goes on"],
  ...Object.entries(forbidden).flatMap(([what, types]) =>
    types
      .split(" ")
      .map((type) => [
        `the type ${type}`,
        hex(`91${type}${"00".repeat(17)}`),
        `byte 1: ${what} (type 0x${type}) is not allowed`,
      ]),
  ),
  ...longForms.map((form) => [
    `the long form ${form}`,
    hex(`91${form}`),
    "byte 1: not the shortest",
  ]),
  ["a string that is not ASCII", hex("a26180"), "byte 2: a string is not ASCII"],
  ["an array that claims 2^32 - 1 items", hex("ddffffffff00"), "ends early"],
  ["a map that claims 2^32 - 1 keys", hex("dfffffffff00"), "ends early"],
  ["101 nested arrays", hex(`${"91".repeat(101)}00`), "byte 101: the value is nested too deeply"],
  ["101 maps nested as values", hex(`${"81a0".repeat(101)}00`), "nested too deeply"],
  ["101 maps nested as keys", hex(`${"81".repeat(101)}${"00".repeat(102)}`), "nested too deeply"],
  ["a repeated key", hex("82a16100a16100"), 'byte 4: the key "a" is repeated'],
  ["an integer as a key", hex("810100"), "byte 1: a key is not a string"],
  ["an array as a key", hex("8191a16100"), "byte 1: a key is not a string"],
  ["a map as a key", hex("818000"), "byte 1: a key is not a string"],
  ["1001 keys", encode(withKeys(1001)), "more than 1000 keys"],
  // Decoded, these 70 kB would take over 100 MiB, and so on in proportion.
  ["many maps with the key 1023", encode(Array(10_000).fill({ 1023: 0 })), "more than 1000 keys"],
];

const join = (...parts) => Buffer.concat(parts);
const windowAt = window12.indexOf("window") + "window".length;
const windowAs = (bytes) =>
  join(window12.subarray(0, windowAt), hex(bytes), window12.subarray(windowAt + 1));
const { start, ...others } = decode(window12);

/** Those that are a valid proof but for one fault. */
export const damagedProofs = [
  ["truncation", window12.subarray(0, -1), "byte 168234: the file ends early"],
  ["a trailing byte", join(window12, hex("00")), "byte 168235: the file goes on"],
  [
    "a repeated key",
    join(hex("89"), window12.subarray(1), encode("start"), encode(30)),
    "repeated",
  ],
  ["reordered keys", encode({ ...others, start }), "order format, kind, version, window, start"],
  ["a float for an integer", windowAs("ca41400000"), `byte ${windowAt}: a float`],
  ["a longer integer", windowAs("cc0c"), `byte ${windowAt}: not the shortest`],
  ["an extension type", windowAs("d40000"), "type 0xd4"],
  ["a header that claims 2^32 - 1 items", windowAs("ddffffffff"), "ends early"],
  ["deep nesting", windowAs(`${"91".repeat(100_000)}0c`), "nested too deeply"],
  ["JSON text", Buffer.from('{"format":"greedy-queens"}'), "byte 1: the file goes on"],
];
