import { symbolAt } from "../model/board/word.ts";
import { type Branch, branches } from "../model/invariant/branches.ts";
import { layOutStart } from "../model/invariant/start.ts";
import { stateKey } from "../model/invariant/state.ts";
import type { StateGraph } from "../model/invariant/state-graph.ts";

/** The furthest column to which the real board is followed. */
export const MAX_WALK = 10_000_000;

export interface NumberedBranch extends Omit<Branch, "next"> {
  /** The index of the state that it ends in. */
  successor: number;
}

/** The branches of a state in a verified certificate, which lists all that they end in. */
export function numberedBranches(graph: StateGraph, index: number): NumberedBranch[] {
  const { history, states, successors } = graph;
  return branches(states[index], history).map(({ next, ...branch }) => {
    const key = stateKey(next);
    const successor = successors[index].find((listed) => stateKey(states[listed]) === key);
    return { ...branch, successor: successor as number };
  });
}

/** Where the real board stands in the state graph before column n, and the branch that it takes. */
export interface Footstep {
  n: number;
  index: number;
  branch: NumberedBranch;
}

/** Answers every request from the queen word given, from the start column to the end of that word. */
export function* walkBoard(graph: StateGraph, word: Uint8Array): Generator<Footstep> {
  const known: NumberedBranch[][] = new Array(graph.states.length);
  let { m } = layOutStart(graph.history.window, graph.start).position;
  for (let n = graph.start, index = 0; n < word.length; n++) {
    const asked = m + graph.states[index].queue.length;
    known[index] ??= numberedBranches(graph, index);
    const branch = known[index].find(({ read }) => {
      for (let i = 0; i < read.length; i++) if (symbolAt(read, i) !== word[asked + i]) return false;
      return true;
    });
    if (branch?.symbol !== word[n])
      throw new Error(`the real board leaves the graph at column ${n}`);
    yield { n, index, branch };
    m += branch.mu;
    index = branch.successor;
  }
}
