import { limitingRanges, stateRanges } from "../../model/automaton/ranges.ts";
import type { Solution } from "../../model/automaton/solution.ts";
import type { Square } from "../../model/board/square.ts";
import type { Range } from "../../numbers/ranges.ts";
import { bestLimits, piecesAtLimits } from "./best.ts";
import type { Limits, PerEnd } from "./limits.ts";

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
