// Between a rule's automata and the two kinds of certificate that hold them.
import type { Automaton } from "../model/automaton/automaton.ts";
import { stateRanges } from "../model/automaton/ranges.ts";
import type { Solution } from "../model/automaton/solution.ts";
import { GREEDY, type Rule } from "../model/board/rule.ts";
import type { AutomatonCertificate, RuleCertificate } from "./formats.ts";

export const SOLVED_KINDS: ("automaton" | "rule")[] = ["automaton", "rule"];

function rangesOf(automaton: Automaton): Pick<RuleCertificate, "low" | "high"> {
  const ranges = stateRanges(automaton);
  return {
    low: ranges.map(({ low }) => low.triple()),
    high: ranges.map(({ high }) => high.triple()),
  };
}

/** An automaton with its own exact ranges, whether or not it gives the greedy queens. */
export function toAutomatonCertificate(automaton: Automaton): AutomatonCertificate {
  return {
    format: "greedy-queens",
    kind: "automaton",
    version: 1,
    states: automaton.map(({ children, side, offset }) => [children, side, offset]),
    ...rangesOf(automaton),
  };
}

/** Likewise, whether or not the automata obey the rule. */
export function toRuleCertificate({ rule, layers }: Solution): RuleCertificate {
  const { game, leaps, first, value } = rule;
  return {
    format: "greedy-queens",
    kind: "rule",
    version: 1,
    rule: { game, leaps, first, value },
    states: layers[0].map(({ children }, state) => [
      children,
      layers.map((layer) => [layer[state].side, layer[state].offset]),
    ]),
    ...rangesOf(layers[0]),
  };
}

export function toAutomaton(states: AutomatonCertificate["states"]): Automaton {
  return states.map(([children, side, offset]) => ({ children, side, offset }));
}

/** What a verified certificate of either kind holds. */
export function toSolution(certificate: AutomatonCertificate | RuleCertificate): Solution {
  if (certificate.kind === "automaton") {
    return { rule: GREEDY, layers: [toAutomaton(certificate.states)] };
  }
  const { rule, states } = certificate;
  const layers = states[0][1].map((_, value) =>
    toAutomaton(states.map(([children, claims]) => [children, ...claims[value]])),
  );
  return { rule: rule as Rule, layers };
}
