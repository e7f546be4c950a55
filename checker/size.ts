// How large a file may be. That depends on its kind, which is known from its first bytes.
import { limit } from "./verdict.ts";

/** The limit for every kind but `tiles`, and for all but the binary data of that kind. */
export const SMALL = 64 * 2 ** 20;

/** What follows the first byte, the map's header, in every certificate of the kind `tiles`. */
const TILES = "\xa6format\xadgreedy-queens\xa4kind\xa5tiles";

export function beginsAsTiles(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(1, 1 + TILES.length)) === TILES;
}

/** For a file that begins with `head`. The higher limit has room for 2^26 tiles and any rule. */
export function limitFileSize(head: Uint8Array, size: number): void {
  limit("the file's size in bytes", size, beginsAsTiles(head) ? 2 ** 30 + 2 ** 10 : SMALL);
}
