import type { Automaton, AutomatonState } from "../model/automaton/automaton.ts";
import { firstColumns } from "../model/automaton/first-columns.ts";
import { adjacentPairs } from "../model/automaton/pairs.ts";
import { sideWord } from "../model/automaton/words.ts";
import { requireState } from "./detail.ts";
import { stateFrequencies } from "./frequencies.ts";

export interface ListedState extends AutomatonState {
  index: number;
  firstColumn: bigint;
  frequency?: number;
}

/** Frequencies are shares of all columns, computed in floating point, and absent if they do not settle. */
export interface AutomatonSummary {
  states: number;
  longStates: number;
  /** Pairs of states that stand in neighbouring columns. */
  adjacentPairs: number;
  offsets: {
    side: "U" | "L";
    offset: number;
    states: number;
    firstColumn: bigint;
    frequency?: number;
  }[];
  /** Every state, or only the one asked for. */
  list: ListedState[];
}

export function summariseAutomaton(automaton: Automaton, only?: number): AutomatonSummary {
  if (only !== undefined) requireState({ states: automaton }, only);
  const firsts = firstColumns(automaton);
  const shares = stateFrequencies(automaton);
  const list = automaton.map((state, index) => {
    return { index, ...state, firstColumn: firsts[index].n, frequency: shares?.[index] };
  });
  const offsets = new Map<string, AutomatonSummary["offsets"][number]>();
  for (const { side, offset, firstColumn, frequency } of list) {
    const group = offsets.get(side + offset) ?? {
      side,
      offset,
      states: 0,
      firstColumn,
    };
    offsets.set(side + offset, group);
    group.states++;
    if (frequency !== undefined) group.frequency = (group.frequency ?? 0) + frequency;
    if (firstColumn < group.firstColumn) group.firstColumn = firstColumn;
  }
  return {
    states: automaton.length,
    longStates: automaton.filter(({ children }) => children.length === 2).length,
    adjacentPairs: adjacentPairs(sideWord(automaton)).length,
    offsets: [...offsets.values()].sort(
      (a, b) => b.side.localeCompare(a.side) || a.offset - b.offset,
    ),
    list: only === undefined ? list : [list[only]],
  };
}
