// A proof is { window, start, graph, states, successors }: a certificate whose graph is a Map and
// whose states hold words, so that one part can change without renumbering the others.
import { edgesOf, startingBoard } from "./board.ts";
import { attempts, meetsCondition15, name } from "./step.ts";

export function toProof({ window, start, history, states, successors }) {
  const word = (i) => history[i][0];
  const state = ([w, z, R, D, A, Hin, Q, Hout]) => {
    return { w, z, R, D, A, Hin: word(Hin), Q, Hout: word(Hout) };
  };
  return { window, start, graph: new Map(history), states: states.map(state), successors };
}

export function toCertificate({ window, start, graph, states, successors }) {
  const history = [...graph].sort(([a], [b]) => (a < b ? -1 : 1));
  const index = new Map(history.map(([vertex], i) => [vertex, i]));
  const row = ({ w, z, R, D, A, Hin, Q, Hout }) => {
    return [w, z, R, D, A, index.get(Hin), Q, index.get(Hout)];
  };
  const header = { format: "greedy-queens", kind: "invariant", version: 1 };
  return { ...header, window, start, history, states: states.map(row), successors };
}

/** Adds the edge and both its ends, and says whether it is new. */
export function addEdge(graph, vertex, label) {
  const labels = graph.get(vertex) ?? "";
  if (labels.includes(label)) return false;
  graph.set(vertex, [...labels, label].sort().join(""));
  const end = vertex.slice(1) + label;
  if (!graph.has(end)) graph.set(end, "");
  return true;
}

export function removeEdge(graph, vertex, label) {
  graph.set(vertex, graph.get(vertex).replace(label, ""));
}

/**
 * Algorithm 3, checking nothing: the states that `first` reaches, breadth first. A successor is
 * left out unless `keep(next, state)`, and one that breaks Condition 15 is not stepped.
 * `onOutput` hears of each edge that is written.
 */
export function reach(
  { window, start, graph },
  { first = startingBoard(window, start).state, keep = () => true, onOutput = () => {} } = {},
) {
  const states = [first];
  const index = new Map([[name(first), 0]]);
  const successors = [];
  for (const state of states) {
    const list = new Set();
    for (const { symbol, next } of meetsCondition15(state) ? attempts(state, graph) : []) {
      if (symbol) onOutput(state.Hout, symbol);
      if (!next || !keep(next, state)) continue;
      const text = name(next);
      if (!index.has(text)) index.set(text, states.push(next) - 1);
      list.add(index.get(text));
    }
    successors.push([...list].sort((a, b) => a - b));
  }
  return { window, start, graph, states, successors };
}

/** Algorithm 2: `reach`, again and again, until the graph has every edge that is written. */
export function close({ window, start, graph = new Map() }, options = {}) {
  const grown = new Map(graph);
  for (const edge of edgesOf(startingBoard(window, start).word, window)) addEdge(grown, ...edge);
  for (;;) {
    let isClosed = true;
    const onOutput = (...edge) => {
      if (addEdge(grown, ...edge)) isClosed = false;
    };
    const proof = reach({ window, start, graph: grown }, { ...options, onOutput });
    if (isClosed) return proof;
  }
}
