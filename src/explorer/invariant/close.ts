import { symbolAt } from "../../model/board/word.ts";
import { fault, withHout } from "../../model/calculation/branches.ts";
import { HistoryGraph } from "../../model/calculation/history.ts";
import { type Start, startState } from "../../model/calculation/start.ts";
import { type State, stateKey } from "../../model/calculation/state.ts";
import { advance, place } from "../../model/calculation/step.ts";
import type { OnProgress } from "../../progress.ts";
import { shortestCounterexample, WindowFailure } from "./failure.ts";

/**
 * Algorithm 2: the least history graph that holds every symbol which the states reached can write.
 * It works in rounds, and a new label is offered to requests from the next round on. That makes
 * even a failure, a WindowFailure, independent of the order of work.
 */
export function closeHistory(start: Start, onProgress?: OnProgress): HistoryGraph {
  const { window, word } = start;
  const graph = new HistoryGraph(window);
  for (let i = window, at = graph.addVertex(word.slice(0, window)); i < word.length; i++) {
    graph.addEdge(at, symbolAt(word, i));
    at = graph.follow(at, symbolAt(word, i));
  }

  const first = startState(start, graph);
  const seen = new Set([stateKey(first)]);
  const offered = graph.words.map((_, vertex) => graph.labels(vertex));
  /** The states that have asked each vertex for a symbol, and must run again if it gains a label. */
  const askers = new Map<number, State[]>();
  const grown = new Set<number>();
  let work = [first];
  let current = first;
  const source = graph.answering((vertex) => {
    const list = askers.get(vertex);
    if (list) list.push(current);
    else askers.set(vertex, [current]);
    return offered[vertex];
  });

  while (work.length > 0) {
    for (current of work) {
      for (const placement of place(current, source)) {
        if (graph.addEdge(current.hout, placement.symbol)) grown.add(current.hout);
        if (offered.length < graph.words.length) offered.push(0);
        const hout = graph.follow(current.hout, placement.symbol);
        for (const outcome of advance(current, placement, source)) {
          if (fault(outcome))
            throw new WindowFailure(window, shortestCounterexample(first, graph, offered));
          const next = withHout(outcome.next, hout);
          const known = seen.size;
          if (seen.add(stateKey(next)).size === known) continue;
          work.push(next);
          if (known % 4096 === 0) onProgress?.({ stage: "history graph", done: known });
        }
      }
    }
    work = [...new Set([...grown].flatMap((vertex) => askers.get(vertex) ?? []))];
    for (const vertex of grown) {
      offered[vertex] = graph.labels(vertex);
      askers.delete(vertex);
    }
    grown.clear();
  }
  return graph;
}
