// Between a rule's automata and the two kinds of certificate that hold them.
import { stateRanges } from "../model/automaton/ranges.ts";
import type { Solution } from "../model/automaton/solution.ts";
import { GREEDY, type Rule } from "../model/board/rule.ts";
import type { AutomatonCertificate, RuleCertificate } from "./formats.ts";

/** Automata with their own exact ranges, whether or not they obey the rule. */
export function toRuleCertificate({ rule, layers }: Solution): RuleCertificate {
  const { game, leaps, first, value } = rule;
  const ranges = stateRanges(layers[0]);
  return {
    format: "greedy-queens",
    kind: "rule",
    version: 1,
    rule: { game, leaps, first, value },
    states: layers[0].map(({ children }, state) => [
      children,
      layers.map((layer) => [layer[state].side, layer[state].offset]),
    ]),
    low: ranges.map(({ low }) => low.triple()),
    high: ranges.map(({ high }) => high.triple()),
  };
}

/** The kind `automaton` is the rule `greedy`, written more briefly. */
export function toAutomatonCertificate(solution: Solution): AutomatonCertificate {
  const { rule, states, low, high, ...header } = toRuleCertificate(solution);
  const brief: AutomatonCertificate["states"] = states.map(([children, [claim]]) => [
    children,
    ...claim,
  ]);
  return { ...header, kind: "automaton", states: brief, low, high };
}

/** A file of that kind is read as the rule's. */
export function asRule({ states, ...rest }: AutomatonCertificate): RuleCertificate {
  const claims = states.map(([children, side, offset]) => [children, [[side, offset]]]);
  return { ...rest, kind: "rule", rule: GREEDY, states: claims as RuleCertificate["states"] };
}

/** What a verified certificate holds. */
export function toSolution({ rule, states }: RuleCertificate): Solution {
  const layers = states[0][1].map((_, value) =>
    states.map(([children, claims]) => {
      const [side, offset] = claims[value];
      return { children, side, offset };
    }),
  );
  return { rule: rule as Rule, layers };
}
