import { shippedStates } from "../../../generated/shipped.ts";
import { GREEDY } from "../board/rule.ts";
import type { Automaton } from "./automaton.ts";
import type { Layer } from "./solution.ts";

/** The automaton of certificates/automaton.msgpack, which the build embeds. */
export const shippedAutomaton: Automaton = JSON.parse(shippedStates);

export const greedyLayer: Layer = { rule: GREEDY, value: 0, automaton: shippedAutomaton };
