import { EVERY_END, type Limits, outward, plusOverPhi } from "./limits.ts";

export interface Published {
  name: string;
  /** Whether the ends themselves are excluded. */
  strict: boolean;
  limits: Limits;
}

export const published = {
  theorem1: {
    name: "Theorem 1",
    strict: true,
    limits: {
      upper: { low: plusOverPhi(0, -5), high: plusOverPhi(0, 5) },
      lower: { low: plusOverPhi(-4, -5), high: plusOverPhi(4, 5) },
    },
  },
  proposition21: {
    name: "Proposition 21",
    strict: true,
    limits: {
      upper: { low: plusOverPhi(1, -4), high: plusOverPhi(0, 2) },
      lower: { low: plusOverPhi(-2, -4), high: plusOverPhi(4, 1) },
    },
  },
  knuth: {
    name: "Knuth's ranges",
    strict: false,
    limits: {
      upper: { low: plusOverPhi(-2, 1), high: plusOverPhi(1, 1) },
      lower: { low: plusOverPhi(-4, 1), high: plusOverPhi(4, 1) },
    },
  },
} satisfies Record<string, Published>;

/** Whether the limits give the statement. An end that they share counts if no queen can stand on it. */
export function implies(limits: Limits, { strict, limits: claimed }: Published): boolean {
  return EVERY_END.every(([side, end]) => {
    const room = outward(end, claimed[side][end], limits[side][end]);
    const free = claimed[side][end].columnAtDistance() === undefined;
    return room > 0 || (room === 0 && (free || !strict));
  });
}
