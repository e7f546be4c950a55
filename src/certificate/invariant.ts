// Between the explorer's packed graphs and the value that a certificate holds.

import { HistoryGraph } from "../model/invariant/history.ts";
import { type BitSet, bitSet, members } from "../model/invariant/state.ts";
import type { StateGraph } from "../model/invariant/state-graph.ts";
import type { InvariantCertificate } from "./formats.ts";

export function toCertificate(graph: StateGraph): InvariantCertificate {
  const { history } = graph;
  const words = history.words.toSorted();
  const sorted = words.map((word) => history.find(word) as number);
  const rank = new Int32Array(words.length);
  for (const [place, vertex] of sorted.entries()) rank[vertex] = place;
  // A few sets make up every state's three, so each is listed once.
  const lists: number[][] = [];
  const list = (set: BitSet): number[] => (lists[set] ??= members(set));
  return {
    format: "greedy-queens",
    kind: "invariant",
    version: 1,
    window: history.window,
    start: graph.start,
    history: sorted.map((vertex, place) => [words[place], history.labelDigits(vertex)]),
    states: graph.states.map(({ w, z, R, D, A, hin, queue, hout }) => {
      return [w, z, list(R), list(D), list(A), rank[hin], queue, rank[hout]];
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
