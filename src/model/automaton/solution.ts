import { requireInteger } from "../../errors.ts";
import type { Rule } from "../board/rule.ts";
import type { Automaton } from "./automaton.ts";

/** A rule, and an automaton for each of its layers. They share their states' children. */
export interface Solution {
  rule: Rule;
  layers: Automaton[];
}

/** The pieces of one value. */
export interface Layer {
  rule: Rule;
  value: number;
  automaton: Automaton;
}

export function layerOf({ rule, layers }: Solution, value: number = rule.value): Layer {
  requireInteger("for this rule the value", value, 0, rule.value);
  return { rule, value, automaton: layers[value] };
}
