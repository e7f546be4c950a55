import type { Automaton } from "../model/automaton/automaton.ts";
import { stateRanges } from "../model/automaton/ranges.ts";
import type { AutomatonCertificate } from "./formats.ts";

/** An automaton with its own exact ranges, whether or not it gives the greedy queens. */
export function toAutomatonCertificate(automaton: Automaton): AutomatonCertificate {
  const ranges = stateRanges(automaton);
  return {
    format: "greedy-queens",
    kind: "automaton",
    version: 1,
    states: automaton.map(({ children, side, offset }) => [children, side, offset]),
    low: ranges.map(({ low }) => low.triple()),
    high: ranges.map(({ high }) => high.triple()),
  };
}

export function toAutomaton(states: AutomatonCertificate["states"]): Automaton {
  return states.map(([children, side, offset]) => ({ children, side, offset }));
}
