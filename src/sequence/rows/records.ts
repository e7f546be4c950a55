// One copy of the step as a finite machine that reads the queen word and writes it further on.

import { closeHistory } from "../../explorer/invariant/close.ts";
import { COLUMN_BIT } from "../../model/board/word.ts";
import { closure } from "../../model/closure.ts";
import type { Position } from "../../model/invariant/position.ts";
import { DEFAULT_WINDOW, layOutStart, startState } from "../../model/invariant/start.ts";
import type { Records } from "../../model/invariant/state.ts";
import { advance, place, type SymbolSource } from "../../model/invariant/step.ts";

/** Every copy of the chain begins at the start state for this column. */
export const CHAIN_START = 30;

/** One column done: its symbol, the queen's offset r or UPPER, and how far m then moves. */
export interface Column {
  symbol: number;
  r: number;
  mu: number;
}

/** The columns that a copy does before it pauses, and the number of the record that it pauses in. */
export interface Transition {
  columns: Column[];
  next: number;
}

export interface Machine {
  /** The real board before the start column. */
  start: Position;
  /** From the start state to the first pause. */
  opening: Transition;
  /** For each paused record, the transition on each symbol that can come next. */
  transitions: Map<number, Transition>[];
  /** How many pairs of a paused record and a vertex of the history graph were reached. */
  pairs: number;
}

/** A copy's Hin is just four column bits. It is offered no symbol, so asking for one ends a step. */
const noGraph: SymbolSource = {
  labels: () => 0,
  follow: (bits, symbol) => ((bits << 1) | (symbol & COLUMN_BIT ? 1 : 0)) & 15,
  columnBits: (bits) => bits,
};

/** Steps for as long as the queue suffices. */
function runToPause(from: Records): { columns: Column[]; paused: Records } {
  const columns: Column[] = [];
  let records = from;
  while (records.queue.length >= Math.max(1, records.z, records.w + 1)) {
    const [placement] = place(records, noGraph);
    const [outcome] = advance(records, placement, noGraph);
    if (!outcome) break;
    columns.push({ symbol: placement.symbol, r: placement.r, mu: outcome.mu });
    records = outcome.next;
  }
  return { columns, paused: records };
}

/** Feeds a copy every walk of the history graph, and lists the records in which it pauses. */
export function compileMachine(): Machine {
  const start = layOutStart(DEFAULT_WINDOW, CHAIN_START);
  const graph = closeHistory(start).history;
  const paused: Records[] = [];
  const numbers = new Map<string, number>();
  const transitions: Machine["transitions"] = [];

  function run(from: Records): Transition {
    const { columns, paused: records } = runToPause(from);
    const { w, z, R, D, A, hin, queue } = records;
    const key = [w, z, R, D, A, hin, queue].join();
    let next = numbers.get(key);
    if (next === undefined) {
      next = paused.push(records) - 1;
      numbers.set(key, next);
      transitions.push(new Map());
    }
    return { columns, next };
  }

  const first = startState(start, graph);
  const opening = run({ ...first, hin: graph.columnBits(first.hin) });
  const onward = ([record, vertex]: number[]): number[][] =>
    graph.edges(vertex).map(({ label, to }) => {
      const from = paused[record];
      const step = transitions[record].get(label) ?? run({ ...from, queue: from.queue + label });
      transitions[record].set(label, step);
      return [step.next, to];
    });
  const pairs = closure([opening.next, first.tail], onward, String).items.length;
  return { start: start.position, opening, transitions, pairs };
}
