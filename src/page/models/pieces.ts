// The first pieces of a solved rule, and its constants.
import { bestLimits } from "../../audit/bounds/best.ts";
import { type Constant, describeLimits, type PerEnd, perEnd } from "../../audit/bounds/limits.ts";
import { queensFrom } from "../../model/automaton/lookup.ts";
import { stateRanges } from "../../model/automaton/ranges.ts";
import type { Solution } from "../../model/automaton/solution.ts";
import { layOutRule } from "../../model/board/layout.ts";
import type { Rule } from "../../model/board/rule.ts";
import { Surd } from "../../numbers/surd.ts";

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

/** Laid out by the rule. The `facts` of a verdict on tiles have the offsets of the highest layer. */
export function tiledPieces(
  rule: Rule,
  facts: Record<string, number | string>,
  columns: number,
): Pieces {
  const limits = perEnd((side, end) => {
    const offset = Number(facts[side + (end === "low" ? "Least" : "Greatest")]);
    const whole = offset - (end === "low" ? 2 : 1);
    // 2/phi is 2 phi - 2.
    return side === "upper" ? Surd.of(whole, 1) : Surd.of(whole - 2, 2);
  });
  return {
    layers: layOutRule(rule, columns).map((rows) => Int32Array.from(rows)),
    bounds: [{ value: rule.value, constants: describeLimits(limits) }],
  };
}
