// The guessing step: a small automaton that agrees with all that is known of a set of tuples.

import { grown } from "../../grown.ts";
import { type Automaton, REJECTS } from "../../logic/automata/automaton.ts";
import type { Budget } from "../../logic/automata/budget.ts";
import { fromSteps } from "../../logic/automata/states.ts";
import { Tuples } from "../../logic/automata/tuples.ts";
import { Types } from "../../logic/automata/types.ts";
import { max } from "../../numbers/integers.ts";

export interface Knowledge {
  /** The tuples of which it is known whether they belong, and those among them that do. */
  known: Automaton;
  holds: Automaton;
  /** The most is known about prefixes whose largest entry, among this many, is small. */
  boxed: number;
}

/** The first letters of some word that holds. */
interface Prefix {
  /** Where it leads in `holds` and in `known`, and its types. */
  state: number;
  scope: number;
  types: number;
  /** The digits of each track as one number, after the largest of the boxed ones. */
  order: bigint[];
  /** The edge that it ends with, as a letter and the guess's state, which is still to be chosen. */
  edge: [number, number];
}

const LONGEST_ENDING = 40;

/** Looks for an ending that is known after two prefixes, and holds after just one. */
class Comparer {
  private readonly knowledge: Knowledge;
  private readonly budget: Budget;
  /** Fours of states: in `holds` after either prefix, or -1, and in `known` after either. */
  private queue: Int32Array = new Int32Array(64);
  private readonly lastMet: Int32Array;
  private search = 0;

  constructor(knowledge: Knowledge, budget: Budget) {
    this.knowledge = knowledge;
    this.budget = budget;
    this.lastMet = new Int32Array(knowledge.holds.size);
  }

  /** The first of some prefixes that agrees with one. Most fail on any one ending that it has. */
  firstAlike(prefix: Prefix, earlier: Prefix[]): Prefix | undefined {
    const { holds, known } = this.knowledge;
    const ending: number[] = [];
    for (let { state } = prefix; holds.answer[state] === REJECTS; ) {
      const edge = holds.end[state] - 1;
      if (ending.push(holds.letter[edge]) > LONGEST_ENDING) break;
      state = holds.target[edge];
    }
    function lacks({ state, scope }: Prefix): boolean {
      for (let i = 0; i < ending.length && scope >= 0; i++) {
        if (state >= 0) state = holds.next(state, ending[i]);
        scope = known.next(scope, ending[i]);
      }
      const isKnown = scope >= 0 && known.answer[scope] !== REJECTS;
      return isKnown && (state < 0 || holds.answer[state] === REJECTS);
    }
    this.budget.spend(earlier.length);
    const isEnding = ending.length <= LONGEST_ENDING;
    return earlier.find((other) => !(isEnding && lacks(other)) && this.agree(prefix, other));
  }

  private agree(first: Prefix, second: Prefix): boolean {
    const { holds, known } = this.knowledge;
    const { answer, begin, end, letter, target } = holds;
    let { queue } = this;
    // In a tree no state is met twice, so only those that are need remembering.
    let again: Tuples | undefined;
    this.search++;
    queue[0] = first.state;
    queue[1] = second.state;
    queue[2] = first.scope;
    queue[3] = second.scope;
    for (let at = 0, length = 4; at < length; at += 4) {
      const [a, b, c, d] = [queue[at], queue[at + 1], queue[at + 2], queue[at + 3]];
      if (a === b) continue;
      this.budget.spend(2);
      const differ = (a >= 0 && answer[a] !== REJECTS) !== (b >= 0 && answer[b] !== REJECTS);
      if (differ && known.answer[c] !== REJECTS && known.answer[d] !== REJECTS) return false;
      if (this.lastMet[a < 0 ? b : a] === this.search) {
        again ??= new Tuples();
        if (again.size > again.numberOf(queue.subarray(at), 4)) continue;
      }
      this.lastMet[a < 0 ? b : a] = this.search;
      let [i, j] = [a < 0 ? 0 : begin[a], b < 0 ? 0 : begin[b]];
      const [lastI, lastJ] = [a < 0 ? 0 : end[a], b < 0 ? 0 : end[b]];
      while (i < lastI || j < lastJ) {
        const next = j === lastJ || (i < lastI && letter[i] < letter[j]) ? letter[i] : letter[j];
        if (length === queue.length) this.queue = queue = grown(queue);
        queue[length] = i < lastI && letter[i] === next ? target[i++] : -1;
        queue[length + 1] = j < lastJ && letter[j] === next ? target[j++] : -1;
        queue[length + 2] = known.next(c, next);
        queue[length + 3] = known.next(d, next);
        if (queue[length + 2] >= 0 && queue[length + 3] >= 0) length += 4;
      }
    }
    return true;
  }
}

function isBefore(a: Prefix, b: Prefix): boolean {
  const at = a.order.findIndex((entry, i) => entry !== b.order[i]);
  return a.order[at] < b.order[at];
}

/** Puts a prefix in its place in a list that has the earliest last. */
function insert(waiting: Prefix[], prefix: Prefix): void {
  let [low, high] = [0, waiting.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(prefix, waiting[middle])) low = middle + 1;
    else high = middle;
  }
  waiting.splice(low, 0, prefix);
}

/**
 * Visits prefixes in order. Each gets the state of the first earlier one that has the same types
 * and disagrees with it on no known ending, and otherwise a new state.
 */
export function guessFrom(knowledge: Knowledge, budget: Budget): Automaton {
  const { holds, known, boxed } = knowledge;
  const { numeration, tracks } = holds;
  const [comparer, types] = [new Comparer(knowledge, budget), new Types(numeration, tracks)];
  const states: { accepts: boolean; edges: Prefix["edge"][] }[] = [];
  const firsts: Prefix[][] = [];
  const order = Array(tracks + 1).fill(0n);
  const waiting: Prefix[] = [{ state: 0, scope: 0, types: 0, order, edge: [0, 0] }];
  for (let prefix = waiting.pop(); prefix; prefix = waiting.pop()) {
    const { state, scope, edge } = prefix;
    firsts[prefix.types] ??= [];
    const like = comparer.firstAlike(prefix, firsts[prefix.types]);
    edge[1] = like ? like.edge[1] : states.length;
    if (like) continue;
    firsts[prefix.types].push(prefix);
    const edges: Prefix["edge"][] = states.length === 0 ? [[0, 0]] : [];
    for (let at = holds.begin[state]; at < holds.end[state]; at++) {
      const letter = holds.letter[at];
      if (letter === 0 && states.length === 0) continue;
      const entries = prefix.order
        .slice(1)
        .map((entry, track) => 16n * entry + BigInt(numeration.digitAt(letter, track, tracks)));
      edges.push([letter, -1]);
      insert(waiting, {
        state: holds.target[at],
        scope: known.next(scope, letter),
        types: types.next(prefix.types, letter),
        order: [entries.slice(0, boxed).reduce(max), ...entries],
        edge: edges[edges.length - 1],
      });
    }
    states.push({ accepts: holds.answer[state] !== REJECTS, edges });
  }
  const steps = {
    accepts: (state: number): boolean => states[state].accepts,
    edges(state: number, visit: (letter: number, target: number) => void): void {
      for (const [letter, target] of states[state].edges) visit(letter, target);
    },
  };
  return fromSteps(numeration, tracks, steps, budget);
}
