import { groups } from "d3-array";
import { type AutomatonState, isLong } from "../model/automaton/automaton.ts";
import { firstColumns } from "../model/automaton/first-columns.ts";
import { adjacentPairs } from "../model/automaton/pairs.ts";
import type { Solution } from "../model/automaton/solution.ts";
import { formatRule } from "../model/board/rule.ts";
import { requireState } from "./detail.ts";
import { type Occurrence, occurrences } from "./frequencies.ts";

export interface ListedState extends AutomatonState, Occurrence {
  index: number;
  firstColumn: bigint;
}

export interface ListedOffset extends Occurrence {
  side: "U" | "L";
  offset: number;
  states: number;
  firstColumn: bigint;
}

export interface LayerSummary {
  offsets: ListedOffset[];
  /** Every state, or only the one asked for. */
  list: ListedState[];
}

/** The fields of `LayerSummary` are those of the highest layer. */
export interface RuleSummary extends LayerSummary {
  rule: string;
  states: number;
  longStates: number;
  /** Pairs of states that stand in neighbouring columns. */
  adjacentPairs: number;
  /** For each value from 0. */
  layers: LayerSummary[];
}

export function summariseRule({ rule, layers }: Solution, only?: number): RuleSummary {
  const [tree] = layers;
  if (only !== undefined) requireState({ states: tree }, only);
  const firsts = firstColumns(tree);
  const howOften = occurrences(tree);
  const summaries = layers.map((automaton) => {
    const list = automaton.map((state, index) => {
      return { index, ...state, firstColumn: firsts[index].n, ...howOften([index]) };
    });
    return { offsets: byOffset(list, howOften), list: only === undefined ? list : [list[only]] };
  });
  return {
    rule: formatRule(rule),
    states: tree.length,
    longStates: tree.filter(isLong).length,
    adjacentPairs: adjacentPairs(tree).length,
    ...summaries[rule.value],
    layers: summaries,
  };
}

function byOffset(list: ListedState[], howOften: (states: number[]) => Occurrence): ListedOffset[] {
  const offsets = groups(list, ({ side, offset }) => side + offset).map(([, group]) => {
    const [{ side, offset, firstColumn }] = group.toSorted((a, b) =>
      Number(a.firstColumn - b.firstColumn),
    );
    const indices = group.map(({ index }) => index);
    return { side, offset, states: group.length, firstColumn, ...howOften(indices) };
  });
  return offsets.sort((a, b) => b.side.localeCompare(a.side) || a.offset - b.offset);
}
