import { type Automaton, type AutomatonState, isLong } from "../model/automaton/automaton.ts";
import { firstColumns } from "../model/automaton/first-columns.ts";
import { adjacentPairs } from "../model/automaton/pairs.ts";
import type { Solution } from "../model/automaton/solution.ts";
import { sideWord } from "../model/automaton/words.ts";
import { formatRule } from "../model/board/rule.ts";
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

/** The fields of `AutomatonSummary` are those of the highest layer. */
export interface RuleSummary extends AutomatonSummary {
  rule: string;
  /** For each value from 0. */
  layers: Pick<AutomatonSummary, "offsets" | "list">[];
}

function summariseLayers(layers: Automaton[], only?: number): AutomatonSummary[] {
  const [tree] = layers;
  if (only !== undefined) requireState({ states: tree }, only);
  const firsts = firstColumns(tree);
  const shares = stateFrequencies(tree);
  const counts = {
    states: tree.length,
    longStates: tree.filter(isLong).length,
    adjacentPairs: adjacentPairs(sideWord(tree)).length,
  };
  return layers.map((automaton) => {
    const list = automaton.map((state, index) => {
      return { index, ...state, firstColumn: firsts[index].n, frequency: shares?.[index] };
    });
    return { ...counts, offsets: byOffset(list), list: only === undefined ? list : [list[only]] };
  });
}

export function summariseRule({ rule, layers }: Solution, only?: number): RuleSummary {
  const summaries = summariseLayers(layers, only);
  const lists = summaries.map(({ offsets, list }) => ({ offsets, list }));
  return { rule: formatRule(rule), ...summaries[rule.value], layers: lists };
}

export function summariseAutomaton(automaton: Automaton, only?: number): AutomatonSummary {
  return summariseLayers([automaton], only)[0];
}

function byOffset(list: ListedState[]): AutomatonSummary["offsets"] {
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
  return [...offsets.values()].sort((a, b) => b.side.localeCompare(a.side) || a.offset - b.offset);
}
