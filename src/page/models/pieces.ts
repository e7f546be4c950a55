// The first pieces of a solved rule, and its constants.
import { bestLimits } from "../../audit/bounds/best.ts";
import { type Constant, describeLimits, type PerEnd } from "../../audit/bounds/limits.ts";
import { queensFrom } from "../../model/automaton/lookup.ts";
import { stateRanges } from "../../model/automaton/ranges.ts";
import type { Solution } from "../../model/automaton/solution.ts";

export interface Layer {
  /** The rows of the first columns. */
  rows: Int32Array;
  constants: PerEnd<Constant>;
}

/** By value, from 0. */
export function layersOf({ layers }: Solution, columns: number): Layer[] {
  const ranges = stateRanges(layers[0]);
  return layers.map((automaton) => ({
    rows: Int32Array.from(queensFrom(automaton, 0n, columns), ({ row }) => Number(row)),
    constants: describeLimits(bestLimits(automaton, ranges)),
  }));
}
