// Between the explorer's packed graphs and the value that a certificate holds.

import { HistoryGraph } from "../model/calculation/history.ts";
import { bitSet, members } from "../model/calculation/state.ts";
import type { StateGraph } from "../model/calculation/state-graph.ts";
import type { InvariantCertificate } from "./formats.ts";

export function toCertificate(graph: StateGraph): InvariantCertificate {
  const { history } = graph;
  const { words } = history;
  const sorted = [...words.keys()].sort((a, b) => (words[a] < words[b] ? -1 : 1));
  const rank = new Int32Array(words.length);
  for (const [place, vertex] of sorted.entries()) rank[vertex] = place;
  return {
    format: "greedy-queens",
    kind: "invariant",
    version: 1,
    window: history.window,
    start: graph.start,
    history: sorted.map((vertex) => [words[vertex], history.labelDigits(vertex)]),
    states: graph.states.map(({ w, z, R, D, A, hin, queue, hout }) => {
      return [w, z, members(R), members(D), members(A), rank[hin], queue, rank[hout]];
    }),
    successors: graph.successors,
  };
}

/** The graphs of a verified certificate, whose vertices and states keep their indices. */
export function toStateGraph(certificate: InvariantCertificate): StateGraph {
  const history = HistoryGraph.from(certificate.window, certificate.history);
  const states = certificate.states.map(([w, z, R, D, A, hin, queue, hout]) => {
    const tail = history.walk(hin, queue);
    return { w, z, R: bitSet(R), D: bitSet(D), A: bitSet(A), hin, queue, tail, hout };
  });
  return { start: certificate.start, history, states, successors: certificate.successors };
}
