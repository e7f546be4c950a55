// Tables with an entry for every kind of certificate. A new kind does not compile until each has one.
import { decode } from "../../checker/decode.ts";
import type { Kind } from "../certificate/formats.ts";
import type { Read } from "../certificate/verified.ts";

/** What to make of a verified certificate of each kind. */
export type ByKind<Options, Result, Kinds extends Kind = Kind> = {
  [K in Kinds]: (read: Read<K>, options: Options) => Result;
};

export function byKind<Options, Result, K extends Kind>(
  table: ByKind<Options, Result, K>,
  read: Read<K>,
  options: Options,
): Result {
  return table[read.certificate.kind as K](read, options);
}

/** The entry for the kind that some bytes say they are, so that an option is refused before a long check. */
export function claimedEntry<Entry>(
  table: Record<Kind, Entry>,
  bytes: Uint8Array,
): [Kind, Entry] | undefined {
  try {
    const { kind } = decode(bytes) as { kind: unknown };
    return Object.entries(table).find(([name]) => name === kind) as [Kind, Entry] | undefined;
  } catch {
    return undefined;
  }
}
