// The best constants, from an automaton's ranges of f(n) = s(n) - n phi, and columns that approach them.
import type { Automaton, AutomatonState } from "../../model/automaton/automaton.ts";
import { firstColumns } from "../../model/automaton/first-columns.ts";
import { queenInColumn } from "../../model/automaton/lookup.ts";
import { digitLinks, limitingRanges, stateRanges } from "../../model/automaton/ranges.ts";
import type { Solution } from "../../model/automaton/solution.ts";
import type { Square } from "../../model/board/square.ts";
import type { Range } from "../../numbers/ranges.ts";
import { Surd } from "../../numbers/surd.ts";
import { descend } from "../../numbers/zeckendorf.ts";
import {
  distanceFromLine,
  type End,
  type Limits,
  outermost,
  type PerEnd,
  perEnd,
  type Side,
} from "./limits.ts";

/** A queen's distance from its line is f(n) plus this. */
function shiftOf({ children, side, offset }: AutomatonState): Surd {
  return Surd.of(side === "L" && children.length === 1 ? offset - 1 : offset);
}

/** A state without a range does not count. */
type Ranges = (Record<End, Surd> | undefined)[];

/** The first state that gives one of the four constants, and that constant. */
export function extreme(
  automaton: Automaton,
  ranges: Ranges,
  side: Side,
  end: End,
): [number, Surd] {
  const letter = side === "upper" ? "U" : "L";
  const ends = ranges.flatMap((range, state): [number, Surd][] =>
    range && automaton[state].side === letter
      ? [[state, range[end].plus(shiftOf(automaton[state]))]]
      : [],
  );
  return outermost(end, ends, ([, value]) => value);
}

/** The infima and suprema or, from the limiting ranges, the limits inferior and superior. */
export function bestLimits(automaton: Automaton, ranges: Ranges = stateRanges(automaton)): Limits {
  return perEnd((side, end) => extreme(automaton, ranges, side, end)[1]);
}

/** The piece that stands exactly at each constant, if any. As phi is irrational, one column alone can. */
function piecesAtLimits(automaton: Automaton, limits: Limits): PerEnd<Square | null> {
  return perEnd((side, end) => {
    const column = limits[side][end].columnAtDistance();
    if (column === undefined) return null;
    const { row } = queenInColumn(automaton, column);
    const onSide = row >= column === (side === "upper");
    const there = onSide && distanceFromLine(column, row).compare(limits[side][end]) === 0;
    return there ? { column, row } : null;
  });
}

/** All that an automaton says of how far the pieces of one value stand from their lines. */
export interface LayerLimits {
  /** The infima and suprema. */
  best: Limits;
  /** The one piece that attains each of those, or null. */
  attained: PerEnd<Square | null>;
  /** The limits inferior and superior, as the column grows. */
  limiting: Limits;
}

export function layerLimits(
  { layers }: Solution,
  ranges: Range[] = stateRanges(layers[0]),
): LayerLimits[] {
  const inTheLimit = limitingRanges(layers[0]);
  return layers.map((automaton) => {
    const best = bestLimits(automaton, ranges);
    const limiting = bestLimits(automaton, inTheLimit);
    return { best, attained: piecesAtLimits(automaton, best), limiting };
  });
}

/**
 * For each best constant, a queen whose distance from its line is within `within` of it. Going up
 * the tight links from the extreme state gives a column's last digits. Whatever digits come before
 * them, each link has divided their effect by phi.
 */
export function queensNearLimits(
  automaton: Automaton,
  ranges: Range[],
  within: Surd,
): PerEnd<Square> {
  const links = digitLinks(automaton);
  const firsts = firstColumns(automaton);
  return perEnd((side, wanted) => {
    const lastDigits: number[] = [];
    let [state] = extreme(automaton, ranges, side, wanted);
    let end = wanted;
    for (let allowed = within; ; allowed = allowed.times(Surd.PHI)) {
      const f = Surd.of(firsts[state].s, -firsts[state].n);
      if (f.minus(ranges[state][end]).abs().compare(allowed) <= 0) break;
      const link = links[ranges[state][end === "low" ? "lowLink" : "highLink"]];
      lastDigits.push(link.digit);
      state = link.from ?? 0;
      end = end === "low" ? "high" : "low";
    }
    const column = descend(firsts[state], lastDigits.reverse()).n;
    return queenInColumn(automaton, column);
  });
}
