// Deterministic automata that read several numbers at once. They accept only valid words, and a
// missing edge rejects. An automaton may be lazy: a state's edges are then found when first needed.
import { grown } from "../../grown.ts";
import { type Budget, TooLarge } from "./budget.ts";
import type { Numeration } from "./numeration.ts";
import { Tuples } from "./tuples.ts";

export const REJECTS = 0;
export const ACCEPTS = 1;
/** The state is known to accept after every valid ending too. */
export const SURE = 2;

/** The letters of one state are dealt with at one go, so their number has a limit of its own. */
const MOST_LETTERS = 2 ** 14;

export function requireNarrow(letters: number, tracks: number): void {
  if (letters > MOST_LETTERS) throw new TooLarge(`it ties ${tracks} numbers together`);
}

/** A state as a certificate has it: whether it accepts, and each edge's digits and then target. */
export type State = [accepts: number, edges: number[][]];

export class Automaton {
  readonly numeration: Numeration;
  readonly tracks: number;
  size = 0;
  answer: Uint8Array = new Uint8Array(16);
  /** An open state's edges are those from `begin` up to `end`, in increasing order of letter. */
  begin: Int32Array = new Int32Array(16);
  end: Int32Array = new Int32Array(16);
  edges = 0;
  letter: Int32Array = new Int32Array(16);
  target: Int32Array = new Int32Array(16);
  /** What each state of a lazy automaton stands for. */
  readonly keys: Tuples = new Tuples();
  /** Calls `addEdge` for each edge of a state, in any order. */
  unfold: ((state: number) => void) | undefined = undefined;
  /** A lazy automaton may know that a state cannot accept before so many letters. */
  nearest: ((state: number) => number) | undefined = undefined;
  /** The memory that `unfold` holds on to. */
  extraBytes = 0;
  /** The states before this one are open, and the edges before this one belong to open states. */
  private opened = 0;
  private settled = 0;

  constructor(numeration: Numeration, tracks: number) {
    // A letter must fit an integer.
    if (tracks * numeration.bits > 30) requireNarrow(Infinity, tracks);
    this.numeration = numeration;
    this.tracks = tracks;
  }

  bytes(): number {
    return 9 * this.answer.length + 8 * this.letter.length + this.keys.bytes() + this.extraBytes;
  }

  addState(answer: number): number {
    if (this.size === this.answer.length) {
      this.answer = grown(this.answer);
      this.begin = grown(this.begin);
      this.end = grown(this.end);
    }
    this.answer[this.size] = answer;
    this.begin[this.size] = -1;
    this.end[this.size] = -1;
    return this.size++;
  }

  addEdge(letter: number, target: number): void {
    if (this.edges === this.letter.length) {
      this.letter = grown(this.letter);
      this.target = grown(this.target);
    }
    requireNarrow(this.edges - this.settled, this.tracks);
    let at = this.edges++;
    for (; at > this.settled && this.letter[at - 1] > letter; at--) {
      this.letter[at] = this.letter[at - 1];
      this.target[at] = this.target[at - 1];
    }
    this.letter[at] = letter;
    this.target[at] = target;
  }

  /** Gives a state all the edges added since the last call. */
  close(state: number): void {
    this.begin[state] = this.settled;
    this.end[state] = this.edges;
    this.settled = this.edges;
  }

  open(state: number): void {
    if (this.begin[state] >= 0) return;
    // An attempt may have been ended in the middle of a state.
    this.edges = this.settled;
    this.unfold?.(state);
    this.close(state);
  }

  /** Opens every state. If an attempt ends it, the next call goes on from there. */
  explore(): this {
    for (; this.opened < this.size; this.opened++) this.open(this.opened);
    return this;
  }

  /** Where an open state goes on a letter, or -1. */
  next(state: number, letter: number): number {
    let low = this.begin[state];
    let high = this.end[state];
    while (low < high) {
      const middle = (low + high) >> 1;
      const found = this.letter[middle];
      if (found === letter) return this.target[middle];
      if (found < letter) low = middle + 1;
      else high = middle;
    }
    return -1;
  }

  accepts(tuple: bigint[]): boolean {
    let state = 0;
    for (const letter of this.numeration.wordOf(tuple)) {
      this.open(state);
      state = this.next(state, letter);
      if (state < 0) return false;
    }
    return this.answer[state] !== REJECTS;
  }
}

/** A lazy automaton whose memory the budget counts. */
export function lazy(numeration: Numeration, tracks: number, budget: Budget): Automaton {
  const automaton = new Automaton(numeration, tracks);
  budget.hold(automaton);
  return automaton;
}
