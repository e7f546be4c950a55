import { Surd } from "../../numbers/surd.ts";

export const SIDES = ["upper", "lower"] as const;
export const ENDS = ["low", "high"] as const;
export type Side = (typeof SIDES)[number];
export type End = (typeof ENDS)[number];

/** The four constants of a bound, in the order in which every report has them. */
export const EVERY_END = SIDES.flatMap((side) => ENDS.map((end) => [side, end] as const));
export const END_HEADINGS = ["upper from", "to", "lower from", "to"];

/** Something for each end of q(n) - n phi over upper queens, and of q(n) - n/phi over lower ones. */
export type PerEnd<T> = Record<Side, Record<End, T>>;

/** Bounds on how far the queens stand from their two lines. */
export type Limits = PerEnd<Surd>;

export function perEnd<T>(make: (side: Side, end: End) => T): PerEnd<T> {
  const ends = (side: Side): Record<End, T> => ({
    low: make(side, "low"),
    high: make(side, "high"),
  });
  return { upper: ends("upper"), lower: ends("lower") };
}

export function inOrder<T>(ends: PerEnd<T>): T[] {
  return EVERY_END.map(([side, end]) => ends[side][end]);
}

/** Positive if a lies further out than b, at this end of an interval. */
export function outward(end: End, a: Surd, b: Surd): number {
  return end === "high" ? a.compare(b) : b.compare(a);
}

/** The first of the items whose value lies furthest out. */
export function outermost<T>(end: End, items: T[], value: (item: T) => Surd): T {
  return items.reduce((best, item) => (outward(end, value(item), value(best)) > 0 ? item : best));
}

/** a + b/phi. */
export const plusOverPhi = (a: number, b: number): Surd => Surd.of(a - b, b);

/** q(n) - n phi for an upper queen or the origin, q(n) - n/phi for a lower queen. */
export function distanceFromLine(column: bigint, row: bigint): Surd {
  return Surd.of(row >= column ? row : row + column, -column);
}

export interface Constant {
  /** Such as "(-49 + 19 sqrt 5)/8". */
  exact: string;
  /** [a, b, c] in lowest terms, for (a + b sqrt 5)/c. */
  surd: [string, string, string];
  /** Rounded outward. */
  decimal: string;
}

export const PLACES = 12;

export function describeLimits(limits: Limits): PerEnd<Constant> {
  return perEnd((side, end) => {
    const value = limits[side][end];
    const decimal = value.decimal(PLACES, end === "low" ? "down" : "up");
    return { exact: value.toString(), surd: value.triple(), decimal };
  });
}

export function decimals(constants: PerEnd<Constant>): string[] {
  return inOrder(constants).map(({ decimal }) => decimal);
}
