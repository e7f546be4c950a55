// The automata that the build takes from certificates/, once the checker has verified them.
import { shippedStates, wythoffStates } from "../../../generated/shipped.ts";
import { type Game, plainRule } from "../board/rule.ts";
import type { Automaton } from "./automaton.ts";
import { type Layer, layerOf, type Solution } from "./solution.ts";

export const shippedAutomaton: Automaton = JSON.parse(shippedStates);

export function plainSolution(game: Game): Solution {
  const automaton = game === "greedy" ? shippedAutomaton : JSON.parse(wythoffStates);
  return { rule: plainRule(game), layers: [automaton] };
}

export const greedyLayer: Layer = layerOf(plainSolution("greedy"));
