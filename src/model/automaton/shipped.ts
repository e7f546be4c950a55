import { shippedStates } from "../../../generated/shipped.ts";
import { type Automaton, toAutomaton } from "./automaton.ts";

/** The automaton of certificates/automaton.msgpack, which the build embeds. */
export const shippedAutomaton: Automaton = toAutomaton(JSON.parse(shippedStates));
