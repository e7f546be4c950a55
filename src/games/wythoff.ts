// The losing squares of Wythoff's game: (floor(k phi), floor(k phi) + k) and their mirror images.

import type { Square } from "../model/board/square.ts";
import { abs, floorPhi } from "../numbers/integers.ts";

/** The losing square with row - column = k. For k > 0 it is (A000201(k), A001950(k)). */
export function wythoffSquare(k: bigint): Square {
  const smaller = floorPhi(abs(k));
  return k < 0n ? { column: smaller - k, row: smaller } : { column: smaller, row: smaller + k };
}

/** The row of the losing square in column n, and so also the column of that in row n (A002251). */
export function wythoffPartner(n: bigint): bigint {
  // k of the numbers 1..n are a smaller coordinate, and the other n - k are a larger one.
  const k = floorPhi(n + 1n) - (n + 1n);
  return floorPhi(k) === n ? n + k : k;
}
