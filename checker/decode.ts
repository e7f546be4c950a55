// MessagePack, as far as docs/reference/format.md allows it. Each value has just one encoding.
import { beginsAsTiles, limitFileSize, SMALL } from "./size.ts";
import { ensure, limit, reject } from "./verdict.ts";

/** The value whose one permitted encoding is `file`, or throws. Binary data is a view of `file`. */
export function decode(file: Uint8Array): unknown {
  const bytes = new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  limitFileSize(bytes, bytes.length);
  let at = 0; // The next byte to read.
  let start = 0; // The first byte of the latest value.
  let values = 1; // Those announced so far, keys included.
  let keys = 0;
  let binarySize = 0;

  function fail(why: string, byte = start): never {
    reject("encoding", `byte ${byte}: ${why}`);
  }

  function needBytes(count: number): void {
    if (at + count > bytes.length) fail("the file ends early", bytes.length);
  }

  /** An integer of `size` bytes, the highest first. A shorter form holds those below `least`. */
  function unsigned(size: number, least: number): number {
    needBytes(size);
    let x = 0;
    for (let i = 0; i < size; i++) x = 256 * x + bytes[at++];
    return x >= least ? x : fail("not the shortest encoding of this number or length");
  }

  /** The same in two's complement. Another form holds those above `most`. */
  function negative(size: number, most: number): number {
    const x = unsigned(size, 256 ** size / 2) - 256 ** size;
    return x <= most ? x : fail("not the shortest encoding of this number");
  }

  function string(length: number): string {
    needBytes(length);
    limit("the size in bytes of all but the tiles", at + length - binarySize, SMALL);
    const codes = new Array<number>(length);
    for (let i = 0; i < length; i++) {
      if (bytes[at] > 0x7f) fail("a string is not ASCII", at);
      codes[i] = bytes[at++];
    }
    return String.fromCharCode(...codes);
  }

  function binary(length: number): Uint8Array {
    needBytes(length);
    binarySize = length;
    at += length;
    return bytes.subarray(at - length, at);
  }

  /** Comes before room is made for `count` more values, each of a byte or more. */
  function announce(count: number): void {
    needBytes(count);
    values += count;
    limit("the number of values", values, 10 ** 7);
  }

  function array(length: number, depth: number): unknown[] {
    announce(length);
    const items = new Array<unknown>(length);
    for (let i = 0; i < length; i++) items[i] = value(depth + 1);
    return items;
  }

  function map(size: number, depth: number): object {
    announce(2 * size);
    // No certificate has more than a few, and one such as "1023" makes JavaScript set aside 12 kB.
    keys += size;
    if (keys > 1000) fail("the file has more than 1000 keys");
    const entries = new Map<string, unknown>();
    for (let i = 0; i < size; i++) {
      const keyAt = at;
      const key = value(depth + 1);
      if (typeof key !== "string") fail("a key is not a string", keyAt);
      if (entries.has(key)) fail(`the key "${key}" is repeated`);
      const isTiles = depth === 0 && key === "tiles" && beginsAsTiles(bytes);
      entries.set(key, value(depth + 1, isTiles));
    }
    return Object.fromEntries(entries);
  }

  /** The next value, which lies inside `depth` arrays and maps. */
  function value(depth: number, mayBeBinary = false): unknown {
    start = at;
    if (depth > 100) fail("the value is nested too deeply");
    needBytes(1);
    const type = bytes[at++];
    if (type <= 0x7f) return type;
    if (type <= 0x8f) return map(type - 0x80, depth);
    if (type <= 0x9f) return array(type - 0x90, depth);
    if (type <= 0xbf) return string(type - 0xa0);
    if (type >= 0xe0) return type - 0x100;
    if (type === 0xcc) return unsigned(1, 2 ** 7);
    if (type === 0xcd) return unsigned(2, 2 ** 8);
    if (type === 0xce) return unsigned(4, 2 ** 16);
    if (type === 0xd0) return negative(1, -(2 ** 5) - 1);
    if (type === 0xd1) return negative(2, -(2 ** 7) - 1);
    if (type === 0xd2) return negative(4, -(2 ** 15) - 1);
    if (type === 0xd9) return string(unsigned(1, 2 ** 5));
    if (type === 0xdc) return array(unsigned(2, 2 ** 4), depth);
    if (type === 0xdd) return array(unsigned(4, 2 ** 16), depth);
    if (type === 0xde) return map(unsigned(2, 2 ** 4), depth);
    if (type === 0xdf) return map(unsigned(4, 2 ** 16), depth);
    if (type === 0xc4 && mayBeBinary) return binary(unsigned(1, 0));
    if (type === 0xc5 && mayBeBinary) return binary(unsigned(2, 2 ** 8));
    if (type === 0xc6 && mayBeBinary) return binary(unsigned(4, 2 ** 16));
    fail(`${forbidden(type)} (type 0x${type.toString(16)}) is not allowed`);
  }

  const whole = value(0);
  ensure(at === bytes.length, "encoding", `byte ${at}: the file goes on after its value`);
  return whole;
}

/** What MessagePack means by a first byte that is not allowed. */
function forbidden(type: number): string {
  if (type === 0xc0) return "nil";
  if (type === 0xc1) return "an unused code";
  if (type <= 0xc3) return "a boolean";
  if (type <= 0xc6) return "binary data";
  if (type === 0xca || type === 0xcb) return "a float";
  if (type === 0xcf || type === 0xd3) return "a 64-bit integer";
  if (type <= 0xd8) return "an extension such as a record or date";
  return "the form for strings over 255 bytes";
}
