import { ConstructionError } from "../../errors.ts";
import { symbolAt } from "../../model/board/word.ts";
import { fault, withHout } from "../../model/invariant/branches.ts";
import { HistoryGraph } from "../../model/invariant/history.ts";
import { type Start, startState } from "../../model/invariant/start.ts";
import { formatState, type State, viewState } from "../../model/invariant/state.ts";
import { advance, place } from "../../model/invariant/step.ts";
import { Records } from "../../model/records.ts";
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

/** Numbers the different states as they come. Spelling a key for each would take longer than its step. */
function numbering(states: State[]): (state: State) => number {
  const [known, key, queues] = [new Records(6), new Int32Array(6), new Map<string, number>()];
  return (state) => {
    const { w, z, R, D, A, hin, queue, hout } = state;
    if (!queues.has(queue)) queues.set(queue, queues.size);
    key.set([w, z, R | (D << 8) | (A << 16), hin, hout, queues.get(queue) as number]);
    const number = known.numberOf(key);
    states[number] ??= state;
    return number;
  };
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
  const states: State[] = [];
  const numberOf = numbering(states);
  const ends: number[][] = [];
  const offered = graph.words.map((_, vertex) => graph.labels(vertex));
  /** The states that have asked each vertex for a symbol, and must run again if it gains a label. */
  const askers = new Map<number, number[]>();
  const grown = new Set<number>();
  let work = [numberOf(first)];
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
        const known = states.length;
        reached.push(numberOf(withHout(outcome.next, hout)));
        if (states.length > known) work.push(known);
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
