// @ts-expect-error: this build of msgpackr, without generated code or a native addon, has no types.
import { Packr } from "msgpackr/index-no-eval";
import { ensure, limit, limitFileSize, reject } from "./verdict.ts";

const packr = new Packr({ useRecords: false, variableMapSize: true });

/** The value whose one permitted encoding (docs/format.md) is `bytes`. Throws if there is none. */
export function decode(bytes: Uint8Array): unknown {
  limitFileSize(bytes.length);
  scan(bytes);
  let value: unknown;
  let again: Uint8Array;
  try {
    value = packr.unpack(bytes.subarray()); // A new view, as msgpackr adds a property to it.
    again = packr.pack(value);
  } catch {
    reject("encoding", "the value is nested too deeply, or a map has a key that is not allowed");
  }
  // A value's encoding is never the beginning of another's, so this compares the lengths too.
  const at = bytes.findIndex((byte, i) => byte !== again[i]);
  ensure(at < 0, "encoding", `byte ${at}: not the shortest encoding, or a repeated or bad key`);
  return value;
}

/**
 * Lets msgpackr see only one whole value, made of these MessagePack types:
 * integers 00-7f, e0-ff, cc-ce, d0-d2; maps 80-8f, de, df; arrays 90-9f, dc, dd; strings a0-bf, d9.
 */
function scan(bytes: Uint8Array): void {
  let at = 0;
  let pending = 1; // Values announced and not yet seen.
  let keys = 0;

  function read(size: number): number {
    if (at + size > bytes.length) reject("encoding", `byte ${bytes.length}: the file ends early`);
    let number = 0;
    for (let i = 0; i < size; i++) number = 256 * number + bytes[at++];
    return number;
  }

  function readString(length: number): void {
    for (let i = 0; i < length; i++) {
      if (read(1) > 0x7f) reject("encoding", `byte ${at - 1}: a string is not ASCII`);
    }
  }

  function openMap(size: number): void {
    keys += size;
    pending += 2 * size;
  }

  for (let values = 1; pending > 0; values++, pending--) {
    limit("the number of values", values, 10 ** 7);
    const type = read(1);
    if (type <= 0x7f || type >= 0xe0) continue;
    if (type <= 0x8f) openMap(type - 0x80);
    else if (type <= 0x9f) pending += type - 0x90;
    else if (type <= 0xbf) readString(type - 0xa0);
    else if (type === 0xcc || type === 0xd0) read(1);
    else if (type === 0xcd || type === 0xd1) read(2);
    else if (type === 0xce || type === 0xd2) read(4);
    else if (type === 0xd9) readString(read(1));
    else if (type === 0xdc) pending += read(2);
    else if (type === 0xdd) pending += read(4);
    else if (type === 0xde) openMap(read(2));
    else if (type === 0xdf) openMap(read(4));
    else reject("encoding", `byte ${at - 1}: type 0x${type.toString(16)} is not allowed`);
  }
  ensure(at === bytes.length, "encoding", `byte ${at}: the file goes on after its value`);
  // No certificate has more than a few, and one such as "1023" makes JavaScript set aside 12 kB.
  ensure(keys <= 1000, "encoding", "the file has more than 1000 keys");
}
