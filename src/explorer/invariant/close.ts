import { ConstructionError } from "../../errors.ts";
import { symbolAt } from "../../model/board/word.ts";
import { fault, withHout } from "../../model/invariant/branches.ts";
import { HistoryGraph } from "../../model/invariant/history.ts";
import { type Start, startState } from "../../model/invariant/start.ts";
import { formatState, type State, stateKey, viewState } from "../../model/invariant/state.ts";
import { advance, place } from "../../model/invariant/step.ts";
import type { OnProgress } from "../../progress.ts";
import { shortestCounterexample, WindowFailure } from "./failure.ts";

/** Five times the states of the longest window, and more than a file within the limits can hold. */
const MAX_STATES = 1_000_000;

/** A history graph, and the states that the start state, number 0, reaches in it. */
export interface Closure {
  history: HistoryGraph;
  states: State[];
  /** For each state, where each of its branches ends, in the order of the step. */
  ends: number[][];
}

/**
 * Algorithm 2: the least history graph that holds every symbol which the states reached can write.
 * It works in rounds, and a new label is offered to requests from the next round on. That makes
 * even a failure, a WindowFailure, independent of the order of work.
 *
 * In a `fixed` graph it is Algorithm 3, where a label that would have to be added is a failure.
 */
export function closeHistory(start: Start, onProgress?: OnProgress, fixed?: HistoryGraph): Closure {
  const { window, word } = start;
  const graph = fixed ?? new HistoryGraph(window);
  for (let i = window, at = graph.addVertex(word.slice(0, window)); i < word.length; i++) {
    if (graph.addEdge(at, symbolAt(word, i)) && fixed) {
      throw new ConstructionError(
        `the starting word leaves the graph: sigma_${i + 1} = ${word[i]} is not a label of ${graph.words[at]}`,
      );
    }
    at = graph.follow(at, symbolAt(word, i));
  }

  const first = startState(start, graph);
  const states = [first];
  const numbers = new Map([[stateKey(first), 0]]);
  const ends: number[][] = [];
  const offered = graph.words.map((_, vertex) => graph.labels(vertex));
  /** The states that have asked each vertex for a symbol, and must run again if it gains a label. */
  const askers = new Map<number, number[]>();
  const grown = new Set<number>();
  let work = [0];
  let current = 0;
  const source = graph.answering((vertex) => {
    const list = askers.get(vertex);
    if (list) list.push(current);
    else askers.set(vertex, [current]);
    return offered[vertex];
  });

  /** Runs a state, adds what it writes to the graph, and gives any new successor its turn. */
  function run(state: State): number[] {
    const reached: number[] = [];
    for (const placement of place(state, source)) {
      if (graph.addEdge(state.hout, placement.symbol)) grown.add(state.hout);
      if (fixed && grown.size > 0) {
        throw new ConstructionError(
          `the output check fails: state ${current}\n  ${formatState(viewState(state, graph.words))}\n` +
            `writes ${placement.symbol}, which is not a label of ${graph.words[state.hout]}`,
        );
      }
      if (offered.length < graph.words.length) offered.push(0);
      const hout = graph.follow(state.hout, placement.symbol);
      for (const outcome of advance(state, placement, source)) {
        if (fault(outcome)) {
          const failed = fixed ? "this graph" : `window ${window}`;
          throw new WindowFailure(failed, shortestCounterexample(first, graph, offered));
        }
        const next = withHout(outcome.next, hout);
        const key = stateKey(next);
        if (!numbers.has(key)) {
          numbers.set(key, states.length);
          work.push(states.push(next) - 1);
        }
        reached.push(numbers.get(key) as number);
      }
    }
    // A copy has no room to spare, and this is kept for every state.
    return reached.slice();
  }

  while (work.length > 0) {
    for (current of work) {
      if (current % 4096 === 0) onProgress?.({ stage: "history graph", done: states.length });
      ends[current] = run(states[current]);
      if (states.length > MAX_STATES) {
        throw new ConstructionError(`the graph leads to more than ${MAX_STATES} states`);
      }
    }
    work = [...new Set([...grown].flatMap((vertex) => askers.get(vertex) ?? []))];
    for (const vertex of grown) {
      offered[vertex] = graph.labels(vertex);
      askers.delete(vertex);
    }
    grown.clear();
  }
  return { history: graph, states, ends };
}
