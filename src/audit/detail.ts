// One state or one vertex of an invariant certificate, with its neighbours.
import { InputError, quoted, requireInteger } from "../errors.ts";
import type { HistoryGraph } from "../model/invariant/history.ts";
import { type StateView, viewState } from "../model/invariant/state.ts";
import type { StateGraph } from "../model/invariant/state-graph.ts";
import { type NumberedBranch, numberedBranches } from "./walk.ts";

export interface StateDetail extends StateView {
  index: number;
  predecessors: number[];
  branches: NumberedBranch[];
}

export interface VertexDetail {
  index: number;
  word: string;
  predecessors: string[];
  edges: { label: number; index: number; word: string }[];
  /** The states that have it as Hin, and as Hout. */
  asHin: number[];
  asHout: number[];
}

export function requireState({ states }: { states: unknown[] }, index: number): void {
  requireInteger("the state", index, 0, states.length - 1);
}

/** A vertex by its word or its index. An index has fewer digits than any window has symbols. */
export function findVertex(history: HistoryGraph, name: string | number): number {
  const text = String(name).trim();
  if (/^\d{1,7}$/.test(text)) {
    requireInteger("a vertex's index", Number(text), 0, history.words.length - 1);
    return Number(text);
  }
  if (!/^[0-3]*$/.test(text) || text.length !== history.window) {
    throw new InputError(
      `a vertex is an index or ${history.window} symbols 0..3, not ${quoted(text)}`,
    );
  }
  const vertex = history.find(text);
  if (vertex === undefined)
    throw new InputError(`${text} is no vertex, so the queen word never contains it`);
  return vertex;
}

export function describeState(graph: StateGraph, index: number): StateDetail {
  requireState(graph, index);
  const state = graph.states[index];
  return {
    index,
    ...viewState(state, graph.history.words),
    predecessors: [...graph.states.keys()].filter((other) =>
      graph.successors[other].includes(index),
    ),
    branches: numberedBranches(graph, index),
  };
}

export function describeVertex({ history, states }: StateGraph, index: number): VertexDetail {
  const word = history.words[index];
  const newest = Number(word.slice(-1));
  const indices = [...states.keys()];
  return {
    index,
    word,
    predecessors: history.words.filter((_, other) => history.follow(other, newest) === index),
    edges: history
      .edges(index)
      .map(({ label, to }) => ({ label, index: to, word: history.words[to] })),
    asHin: indices.filter((i) => states[i].hin === index),
    asHout: indices.filter((i) => states[i].hout === index),
  };
}
