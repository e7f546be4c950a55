import { shippedStates } from "../../../generated/shipped.ts";
import type { Automaton } from "./automaton.ts";
import { queenInColumn, queenInRow } from "./lookup.ts";

/** The automaton of certificates/automaton.msgpack, which the build embeds. */
export const shippedAutomaton: Automaton = JSON.parse(shippedStates);

/** The row of the greedy queen in a column. */
export function rowAt(column: bigint): bigint {
  return queenInColumn(shippedAutomaton, column).row;
}

/** The column of the greedy queen in a row. */
export function columnAt(row: bigint): bigint {
  return queenInRow(shippedAutomaton, row).column;
}
