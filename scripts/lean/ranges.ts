// The shipped automaton's ranges, with hints, as lean/GreedyQueens/Ranges/Packed.lean reads them.
// Lean's kernel checks all of it, so nothing here is trusted.
import { commonFactor, integer, less, plus, type Surd } from "../../checker/rule/surd.ts";
import { digit, type State } from "../../checker/rule/tree.ts";

export interface Certificate {
  states: State[];
  low: string[][];
  high: string[][];
}

/** The fields of `Ranges.Packed`, with one record for each state. */
export function packedRanges({ states, ...texts }: Certificate): {
  fields: Record<string, bigint | number>;
  records: bigint[];
} {
  const read = (list: string[][]): Surd[] => list.map((parts) => parts.map(BigInt) as Surd);
  const given = [...read(texts.low), ...read(texts.high)];
  const denominator = given.reduce((m, [, , c]) => (m * c) / commonFactor([m, 0n, c]), 1n);
  const all = given.map((x) => x.map((part) => (part * denominator) / x[2]) as Surd);
  const [low, high] = [all.slice(0, states.length), all.slice(states.length)];
  const bits = Math.max(...all.flat().map((part) => part.toString(2).length));
  const [bias, width] = [1n << BigInt(bits), bits + 1];

  /** For each state, 2 u + t for a parent u whose end in `from` gives its end in `to`. */
  function parents(from: Surd[], to: Surd[]): bigint[] {
    const hints: bigint[] = [];
    states.forEach(([children], u) => {
      const [a, b] = from[u];
      children.forEach((v, t) => {
        const step = BigInt(t) * denominator;
        const gives = 2n * to[v][0] === a - 5n * b + 3n * step && 2n * to[v][1] === b - a - step;
        if (gives) hints[v] = BigInt(2 * u + t);
      });
    });
    return hints;
  }

  /** The state of a side whose shifted end comes before all others. */
  function extreme(side: string, ends: Surd[], before: (x: Surd, y: Surd) => boolean): number {
    const shifted = (v: number): Surd =>
      plus(ends[v], integer(states[v][2] - (side === "U" ? 0 : digit(states[v]))));
    return [...states.keys()]
      .filter((v) => states[v][1] === side)
      .reduce((u, v) => (before(shifted(v), shifted(u)) ? v : u));
  }

  const greater = (x: Surd, y: Surd): boolean => less(y, x);
  const [lowParents, highParents] = [parents(high, low), parents(low, high)];
  return {
    fields: {
      denominator,
      bias,
      width,
      upperLow: extreme("U", low, less),
      upperHigh: extreme("U", high, greater),
      lowerLow: extreme("L", low, less),
      lowerHigh: extreme("L", high, greater),
    },
    records: states.map((_, v) => {
      const numerators = [low[v][0], low[v][1], high[v][0], high[v][1]].map((part) => part + bias);
      return [...numerators, lowParents[v], highParents[v]].reduceRight(
        (record, field) => (record << BigInt(width)) + field,
      );
    }),
  };
}
