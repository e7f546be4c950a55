// The first pieces of a solved rule, and its constants.
import { bestLimits } from "../../audit/bounds/best.ts";
import { type Constant, describeLimits, type PerEnd } from "../../audit/bounds/limits.ts";
import { offsetLimits } from "../../audit/bounds/offsets.ts";
import type { TileSummary } from "../../audit/tile-summary.ts";
import { queensFrom } from "../../model/automaton/lookup.ts";
import { stateRanges } from "../../model/automaton/ranges.ts";
import type { Solution } from "../../model/automaton/solution.ts";
import { layOutRule } from "../../model/board/layout.ts";
import type { Rule } from "../../model/board/rule.ts";

export interface Pieces {
  /** The rows of the first columns, by value from 0. */
  layers: Int32Array[];
  /** By increasing value. The highest layer is always among them. */
  bounds: { value: number; constants: PerEnd<Constant> }[];
}

/** Read from the automaton, with the best constants of each layer. */
export function piecesOf({ layers }: Solution, columns: number): Pieces {
  const ranges = stateRanges(layers[0]);
  return {
    layers: layers.map((automaton) =>
      Int32Array.from(queensFrom(automaton, 0n, columns), ({ row }) => Number(row)),
    ),
    bounds: layers.map((automaton, value) => ({
      value,
      constants: describeLimits(bestLimits(automaton, ranges)),
    })),
  };
}

/** Laid out by the rule. A verdict on tiles has the offsets of the highest layer alone. */
export function tiledPieces(rule: Rule, { value, offsets }: TileSummary, columns: number): Pieces {
  return {
    layers: layOutRule(rule, columns).map((rows) => Int32Array.from(rows)),
    bounds: [{ value, constants: describeLimits(offsetLimits(offsets)) }],
  };
}
