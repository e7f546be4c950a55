// What the ranges of f(n) = s(n) - n phi say about the queens' distance from the two lines.
import { greatest, integer, least, less, minus, plus, type Surd, times } from "./surd.ts";
import { digit, type State } from "./tree.ts";

/** For each state, the infimum and the supremum of f over its columns. */
export interface Ranges {
  low: Surd[];
  high: Surd[];
}

/** The infimum and supremum of q(n) - n phi on side U, and of q(n) - n/phi on side L. */
export type Constants = Record<"upperLow" | "upperHigh" | "lowerLow" | "lowerHigh", Surd>;

/** x/phi, where 1/phi = (-1 + sqrt 5)/2. */
export function overPhi(x: Surd): Surd {
  return times(x, [-1n, 1n, 2n]);
}

/** q(n) - n phi = offset + f(n) on side U, and q(n) - n/phi = offset - t + f(n) on side L. */
export function bestConstants(states: State[], { low, high }: Ranges): Constants {
  const distances = (wanted: string, f: Surd[]): Surd[] =>
    states.flatMap((state, v) => {
      const [, side, offset] = state;
      const shift = side === "U" ? offset : offset - digit(state);
      return side === wanted ? [plus(integer(shift), f[v])] : [];
    });
  return {
    upperLow: least(distances("U", low)),
    upperHigh: greatest(distances("U", high)),
    lowerLow: least(distances("L", low)),
    lowerHigh: greatest(distances("L", high)),
  };
}

/** Whether the upper constants are less than 5/phi in size, and the lower ones than 4 + 5/phi. */
export function insideTheorem1({ upperLow, upperHigh, lowerLow, lowerHigh }: Constants): boolean {
  const inside = (low: Surd, high: Surd, bound: Surd): boolean =>
    less(minus(integer(0), bound), low) && less(high, bound);
  const upper = overPhi(integer(5));
  return inside(upperLow, upperHigh, upper) && inside(lowerLow, lowerHigh, plus(integer(4), upper));
}
