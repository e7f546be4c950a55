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

export interface Cloud {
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

/** Observes the columns 0..count - 1, of which there must be at least four. The origin counts as upper. */
export function observeDistances(count: number): Observed {
  const rows = boardRows(count);
  const phi = Surd.PHI.toNumber();
  const cloud = (slope: number, belongs: (n: number) => boolean): Cloud => {
    const columns = rows.map((_, n) => n).filter(belongs);
    return { columns, distances: Float64Array.from(columns, (n) => rows[n] - n * slope) };
  };
  const clouds = {
    upper: cloud(phi, (n) => rows[n] >= n),
    lower: cloud(1 / phi, (n) => rows[n] < n),
  };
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
