import { toSolution } from "../certificate/automaton.ts";
import { toStateGraph } from "../certificate/invariant.ts";
import type { CertificateOf } from "../certificate/verified.ts";
import { InputError } from "../errors.ts";
import { queenWord } from "../model/board/word.ts";
import { closure } from "../model/closure.ts";
import { formatState, viewState } from "../model/invariant/state.ts";
import type { StateGraph } from "../model/invariant/state-graph.ts";
import type { OnProgress } from "../progress.ts";
import {
  type Constant,
  describeLimits,
  type Limits,
  outward,
  type PerEnd,
  perEnd,
} from "./bounds/limits.ts";
import { windowLimits } from "./bounds/window.ts";
import { diffRules, type RuleDiff } from "./rule-diff.ts";
import { walkBoard } from "./walk.ts";

export const SETS = ["vertices", "historyEdges", "states", "stateEdges"] as const;
type SetName = (typeof SETS)[number];

export interface OneSided<T> {
  onlyA: T;
  onlyB: T;
}

export interface Tally extends OneSided<number> {
  both: number;
}

/** An item that only one side has, written out. */
export interface Item {
  item: string;
  dueToStart: boolean;
}

export interface Move {
  a: Constant;
  b: Constant;
  /** B's bound against A's, by exact comparison. */
  change: "tighter" | "looser" | "same";
  /** The distance between them, to three digits. */
  by: string;
}

export type Diff = InvariantDiff | RuleDiff;

export interface InvariantDiff extends Record<SetName, Tally> {
  kind: "invariant";
  /** Whether window, start and all four sets agree. */
  same: boolean;
  a: { window: number; start: number };
  b: { window: number; start: number };
  /** The shorter window, to which every word is cut. */
  window: number;
  /** How many of the one-sided states and state edges belong only to the run-in from a start. */
  dueToStart: Record<"states" | "stateEdges", OneSided<number>>;
  constants: PerEnd<Move>;
  /** With the option `list`. */
  items?: Record<SetName, OneSided<Item[]>>;
}

export interface DiffOptions {
  /** Invariant: name the items that only one side has. */
  list?: boolean;
  /** Automaton and rule: compare only the pieces of this value. */
  value?: number;
  onProgress?: OnProgress;
}

/**
 * The state that the real board has in each graph at the first column where their queues agree.
 * From there on neither remembers its start. The later start's queue is used up before twice its column.
 */
function meetingStates(a: StateGraph, b: StateGraph): [number, number] {
  const start = Math.max(a.start, b.start);
  const word = queenWord(2 * start);
  const [inA, inB] = [a, b].map((graph) =>
    [...walkBoard(graph, word)].slice(start - graph.start).map(({ index }) => index),
  );
  const met = inA.findIndex((index, i) => a.states[index].queue === b.states[inB[i]].queue);
  return [inA[met], inB[met]];
}

/** Each item of a side, and whether it is there only for the run-in from the start. */
type Items = Map<string, boolean>;

/** The four sets of a graph. A state is keyed by "#" and its place in `names`, which both sides share. */
function cutSets(
  graph: StateGraph,
  window: number,
  meeting: number,
  names: Map<string, number>,
): Record<SetName, Items> {
  const sets = perSet((): Items => new Map());
  const add = (items: Items, key: string, runIn: boolean): void => {
    items.set(key, runIn && (items.get(key) ?? true));
  };
  const words = graph.history.words.map((word) => word.slice(-window));
  for (const [vertex, word] of words.entries()) {
    add(sets.vertices, word, false);
    for (const { label } of graph.history.edges(vertex)) {
      add(sets.historyEdges, `${word} label ${label}`, false);
    }
  }
  const keys = graph.states.map((state) => {
    const name = formatState(viewState(state, words));
    if (!names.has(name)) names.set(name, names.size);
    return `#${names.get(name)}`;
  });
  const lasting = new Set(closure(meeting, (index) => graph.successors[index]).items);
  for (const [index, key] of keys.entries()) {
    add(sets.states, key, !lasting.has(index));
    for (const next of graph.successors[index]) {
      add(sets.stateEdges, `${key} -> ${keys[next]}`, !lasting.has(index));
    }
  }
  return sets;
}

function without(items: Items, others: Items): Item[] {
  return [...items]
    .filter(([key]) => !others.has(key))
    .map(([item, dueToStart]) => ({ item, dueToStart }));
}

function perSet<T>(make: (name: SetName) => T): Record<SetName, T> {
  return Object.fromEntries(SETS.map((name) => [name, make(name)])) as Record<SetName, T>;
}

function bothSides<T, U>({ onlyA, onlyB }: OneSided<T>, map: (side: T) => U): OneSided<U> {
  return { onlyA: map(onlyA), onlyB: map(onlyB) };
}

function moves(a: Limits, b: Limits): PerEnd<Move> {
  const [constantsA, constantsB] = [describeLimits(a), describeLimits(b)];
  return perEnd((side, end) => ({
    a: constantsA[side][end],
    b: constantsB[side][end],
    change: (["tighter", "same", "looser"] as const)[1 + outward(end, b[side][end], a[side][end])],
    by: a[side][end].minus(b[side][end]).abs().significant(3, "nearest"),
  }));
}

/** `diff`, of the graphs of two verified certificates. */
export function diffGraphs(
  a: StateGraph,
  b: StateGraph,
  { list, onProgress }: DiffOptions = {},
): InvariantDiff {
  const window = Math.min(a.history.window, b.history.window);
  const names = new Map<string, number>();
  const meeting = meetingStates(a, b);
  const [[setsA, limitsA], [setsB, limitsB]] = [a, b].map((graph, i) => {
    onProgress?.({ stage: "comparing", done: i, total: 2 });
    return [cutSets(graph, window, meeting[i], names), windowLimits(graph)] as const;
  });
  const only = perSet((name) => ({
    onlyA: without(setsA[name], setsB[name]),
    onlyB: without(setsB[name], setsA[name]),
  }));
  const tallies = perSet((name) => ({
    both: setsA[name].size - only[name].onlyA.length,
    ...bothSides(only[name], (items) => items.length),
  }));
  const countRunIn = (items: Item[]): number => items.filter(({ dueToStart }) => dueToStart).length;

  const stateNames = [...names.keys()];
  const spellOut = (key: string): string => key.replace(/#(\d+)/g, (_, place) => stateNames[place]);
  const writtenOut = (items: Item[]): Item[] =>
    items
      .map((it) => ({ ...it, item: spellOut(it.item) }))
      .sort((x, y) => (x.item < y.item ? -1 : 1));

  return {
    kind: "invariant",
    same:
      a.history.window === b.history.window &&
      a.start === b.start &&
      SETS.every((name) => tallies[name].onlyA + tallies[name].onlyB === 0),
    a: { window: a.history.window, start: a.start },
    b: { window: b.history.window, start: b.start },
    window,
    ...tallies,
    dueToStart: {
      states: bothSides(only.states, countRunIn),
      stateEdges: bothSides(only.stateEdges, countRunIn),
    },
    constants: moves(limitsA, limitsB),
    ...(list && { items: perSet((name) => bothSides(only[name], writtenOut)) }),
  };
}

export const COMPARED_KINDS = ["invariant", "rule"] as const;
type Compared = CertificateOf<(typeof COMPARED_KINDS)[number]>;

/** `diff`, of two verified certificates. */
export function diffVerified(a: Compared, b: Compared, options: DiffOptions): Diff {
  if (a.kind === "invariant" && b.kind === "invariant") {
    if (options.value !== undefined) throw new InputError("value applies to rules only");
    return diffGraphs(toStateGraph(a), toStateGraph(b), options);
  }
  if (a.kind === "rule" && b.kind === "rule") {
    if (options.list) throw new InputError("list applies to invariant certificates only");
    return diffRules(toSolution(a), toSolution(b), options.value);
  }
  throw new InputError(
    `only ${a.kind === "invariant" ? "A" : "B"} is of kind invariant; both must be of kind invariant, or each of kind automaton or rule`,
  );
}
