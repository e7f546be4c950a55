// What is too large for the page, though the checker takes it. A browser ends a tab that takes too
// much memory, without a word.
import { unchecked } from "../certificate/subject.ts";
import { grouped } from "./parts/format.ts";

const MOST_MIB = 64;
/** The checker's time and memory go by the tiles times the layers. */
const MOST_WORK = 2 ** 23;
const TILE_BYTES = 16;
const MOST_LAYERS = 8;

/** The type of the empty file that stands for a dropped folder. */
export const FOLDER = "inode/directory";

const ELSEWHERE = "give it to `queens-check`";

/** Why a file of this size is too large, if it is. */
export function tooLongForPage(size: number): string | undefined {
  if (size <= MOST_MIB * 2 ** 20) return undefined;
  return (
    `the file has ${grouped(size)} bytes, over the limit of ${MOST_MIB} MiB for the page. ` +
    `Only a certificate of kind tiles can be so large: ${ELSEWHERE}`
  );
}

/** Why these bytes are too large, if they are. They may be no certificate at all. */
export function tooLargeForPage(bytes: Uint8Array): string | undefined {
  if ((bytes.length / TILE_BYTES) * MOST_LAYERS <= MOST_WORK) return undefined;
  const tooLong = tooLongForPage(bytes.length);
  if (tooLong) return tooLong;
  const file = unchecked(bytes);
  // The checker will say what is wrong with any other file.
  if (file.kind !== "tiles" || !(file.tiles instanceof Uint8Array)) return undefined;
  const tiles = file.tiles.length / TILE_BYTES;
  const layers = typeof file.rule?.value === "number" ? file.rule.value + 1 : 0;
  if (tiles * layers <= MOST_WORK) return undefined;
  return (
    `this certificate of kind tiles has ${grouped(tiles)} tiles in ${grouped(layers)} layers, ` +
    `over the limit of ${grouped(MOST_WORK)} tiles times layers for the page: ${ELSEWHERE}`
  );
}
