// The bounds stated in Ho's paper (first version), and the ranges of Knuth that it quotes.
import { Surd } from "../../numbers/surd.ts";
import { EVERY_END, type Limits, outward } from "./limits.ts";

export interface Published {
  name: string;
  /** Whether the ends themselves are excluded. */
  strict: boolean;
  limits: Limits;
}

/** a + b/phi. So 1/phi^2 is at(1, -1). */
function at(a: number, b: number): Surd {
  return Surd.of(a).plus(Surd.of(b).overPhi());
}

export const published = {
  theorem1: {
    name: "Theorem 1",
    strict: true,
    limits: {
      upper: { low: at(0, -5), high: at(0, 5) },
      lower: { low: at(-4, -5), high: at(4, 5) },
    },
  },
  proposition21: {
    name: "Proposition 21",
    strict: true,
    limits: {
      upper: { low: at(1, -4), high: at(0, 2) },
      lower: { low: at(-2, -4), high: at(4, 1) },
    },
  },
  knuth: {
    name: "Knuth's ranges",
    strict: false,
    limits: {
      upper: { low: at(-2, 1), high: at(1, 1) },
      lower: { low: at(-4, 1), high: at(4, 1) },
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
