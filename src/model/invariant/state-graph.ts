import type { HistoryGraph } from "./history.ts";
import type { State } from "./state.ts";

/** All that an invariant certificate holds, in the explorer's packed form. */
export interface StateGraph {
  start: number;
  history: HistoryGraph;
  states: State[];
  successors: number[][];
}

export interface Counts {
  vertices: number;
  historyEdges: number;
  states: number;
  stateEdges: number;
}

export function countsOf({ history, states, successors }: StateGraph): Counts {
  return {
    vertices: history.words.length,
    historyEdges: history.edgeCount,
    states: states.length,
    stateEdges: successors.reduce((sum, list) => sum + list.length, 0),
  };
}
