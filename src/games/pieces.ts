// The squares of one value, read from an automaton or from a rule that has been laid out.
import type { Automaton } from "../model/automaton/automaton.ts";
import { queenOnLine, queensFrom, type Slope } from "../model/automaton/lookup.ts";
import type { Square } from "../model/board/square.ts";

export interface Pieces {
  /** Those of `count` consecutive columns. */
  run(first: bigint, count: number): Square[];
  /** The one with row = slope * column + intercept, if there is one. */
  on(slope: Slope, intercept: bigint): Square | undefined;
}

export function certifiedPieces(automaton: Automaton): Pieces {
  return {
    run: (first, count) => queensFrom(automaton, first, count),
    on: (slope, intercept) => queenOnLine(automaton, slope, intercept),
  };
}

export function laidOutPieces(rows: Uint32Array): Pieces {
  const piece = (x: number): Square => ({ column: BigInt(x), row: BigInt(rows[x]) });
  return {
    run: (first, count) => Array.from({ length: count }, (_, i) => piece(Number(first) + i)),
    on(slope, intercept) {
      const [rise, wanted] = [Number(slope), Number(intercept)];
      const x = rows.findIndex((y, x) => y - rise * x === wanted);
      return x < 0 ? undefined : piece(x);
    },
  };
}
