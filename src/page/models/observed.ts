// How far the first queens stand from their lines. These are observations in doubles, for drawing.

import {
  distanceFromLine,
  type PerEnd,
  PLACES,
  perEnd,
  type Side,
} from "../../audit/bounds/limits.ts";
import { boardRows } from "../../model/board/board.ts";
import { Surd } from "../../numbers/surd.ts";

/** One side's queens or pieces, among the first `count` columns. */
export interface Cloud {
  side: Side;
  count: number;
  columns: Int32Array;
  distances: Float64Array;
}

export interface Observed extends Record<Side, Cloud> {
  count: number;
  /** The least and greatest distance on each side, rounded to nearest. */
  extremes: PerEnd<{ column: number; decimal: string }>;
  /** d_j - j, at index j - 1. */
  discrepancies: Int8Array;
  /** How often each value of d_j - j occurs, by increasing value. */
  tally: { value: number; times: number }[];
}

/** The distances of one side's pieces from their line. The main diagonal counts as upper. */
export function cloudOf(rows: Int32Array, side: Side): Cloud {
  const slope = Surd.PHI.toNumber() ** (side === "upper" ? 1 : -1);
  const columns = rows.map((_, n) => n).filter((n) => (rows[n] >= n ? "upper" : "lower") === side);
  const distances = Float64Array.from(columns, (n) => rows[n] - n * slope);
  return { side, count: rows.length, columns, distances };
}

/** Observes the columns 0..count - 1, of which there must be at least four. */
export function observeDistances(count: number): Observed {
  const rows = boardRows(count);
  const clouds = { upper: cloudOf(rows, "upper"), lower: cloudOf(rows, "lower") };
  const extremes = perEnd((side, end) => {
    const { columns, distances } = clouds[side];
    const further = end === "low" ? Math.min : Math.max;
    const column = columns[distances.indexOf(distances.reduce((a, b) => further(a, b)))];
    const distance = distanceFromLine(BigInt(column), BigInt(rows[column]));
    return { column, decimal: distance.decimal(PLACES, "nearest") };
  });
  const discrepancies = Int8Array.from(clouds.lower.columns, (n, i) => n - rows[n] - (i + 1));
  const times = new Map<number, number>();
  for (const value of discrepancies) times.set(value, (times.get(value) ?? 0) + 1);
  const tally = [...times].sort(([a], [b]) => a - b).map(([value, times]) => ({ value, times }));
  return { count, ...clouds, extremes, discrepancies, tally };
}
