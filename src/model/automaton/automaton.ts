// The automaton as a tree of columns; docs/automaton.md defines s(n), p(n) and the rows that it gives.
import type { AutomatonCertificate } from "../../certificate/formats.ts";

export interface AutomatonState {
  /** By the digit 0 and, for a long state, by the digit 1. */
  children: number[];
  side: "U" | "L";
  offset: number;
}

/** Column 0 has state 0. */
export type Automaton = AutomatonState[];

export function toAutomaton(states: AutomatonCertificate["states"]): Automaton {
  return states.map(([children, side, offset]) => ({ children, side, offset }));
}

/** The checker allows no offset larger than this. */
export const MAX_OFFSET = 5;
