// `exists` and `atleast`: drops tracks, and follows all the states that some witness leads to.

import { grown } from "../../grown.ts";
import { ACCEPTS, type Automaton, lazy, REJECTS, SURE } from "./automaton.ts";
import { type Budget, TooLarge } from "./budget.ts";
import { countdowns, NEVER } from "./countdown.ts";
import { distancesIn } from "./distances.ts";
import { Rewiring } from "./letters.ts";
import { Types } from "./types.ts";

/** A key is a countdown, the types, and then the members in increasing order. */
const HEAD = 2;

function sort(cells: Int32Array, from: number, to: number): void {
  if (to - from > 24) {
    cells.subarray(from, to).sort();
    return;
  }
  for (let i = from + 1; i < to; i++) {
    const cell = cells[i];
    let at = i;
    for (; at > from && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
    cells[at] = cell;
  }
}

/** A member is a state of the body and, in its low bits, how many witnesses lead to it, less 1. */
class Subsets {
  readonly result: Automaton;
  private readonly body: Automaton;
  private readonly needed: number;
  private readonly shift: number;
  private readonly budget: Budget;
  private readonly types: Types;
  private readonly typeAt: Int32Array;
  /** The free letters that occur, and each edge's as an index into them. */
  private readonly alphabet: number[] = [0];
  private readonly indexOf: number[] = [0];
  private readonly letters: Int32Array;
  private readonly countdown: Uint8Array;
  /** For each free letter, a linked list of the members that it leads to. */
  private readonly heads: Int32Array;
  private links: Int32Array = new Int32Array(16);
  private readonly counts: Int32Array;
  private readonly key: Int32Array;

  constructor(body: Automaton, tracks: number, needed: number, budget: Budget) {
    const { numeration, size, edges } = body;
    this.result = lazy(numeration, tracks, budget);
    this.body = body;
    this.needed = needed;
    this.shift = needed > 1 ? 8 : 0;
    if (size > 2 ** (31 - this.shift)) throw new TooLarge(`it counts over ${size} states`);
    this.budget = budget;
    this.types = new Types(numeration, tracks);
    const places = Array.from({ length: body.tracks }, (_, track) => (track < tracks ? track : -1));
    const rewiring = new Rewiring(places, tracks, numeration.bits);
    this.letters = new Int32Array(edges);
    for (let edge = 0; edge < edges; edge++) this.letters[edge] = rewiring.of(body.letter[edge]);
    this.typeAt = this.types.along(body, this.letters);
    this.numberLetters();
    const widths = this.typeAt.map((types) => this.types.widths[types]);
    this.countdown =
      needed > 1
        ? new Uint8Array(size).fill(NEVER)
        : countdowns(body, this.letters, this.alphabet.length, widths, budget);
    this.heads = new Int32Array(this.alphabet.length).fill(-1);
    this.counts = new Int32Array(size);
    this.key = new Int32Array(HEAD + size);
    this.result.extraBytes = body.bytes() + 4 * edges + 17 * size;
    this.start();
    this.result.unfold = (state) => this.unfold(state);
  }

  private numberLetters(): void {
    const { letters, alphabet, indexOf } = this;
    for (let edge = 0; edge < letters.length; edge++) {
      indexOf[letters[edge]] ??= alphabet.push(letters[edge]) - 1;
      letters[edge] = indexOf[letters[edge]];
    }
  }

  /** A witness may be longer than the free numbers, so first reads zeros until nothing changes. */
  private start(): void {
    const { begin, end, target } = this.body;
    const { counts, letters, key, needed } = this;
    let length = HEAD;
    // Each pair is a state and some new witnesses that lead to it.
    const arrivals = [[0, 1]];
    for (const [state, more] of arrivals) {
      const added = Math.min(more, needed - counts[state]);
      if (added === 0) continue;
      if (counts[state] === 0) key[length++] = state;
      counts[state] += added;
      for (let edge = begin[state]; edge < end[state]; edge++) {
        // The empty word with leading zeros is the same witness.
        const isPadding = state === 0 && this.body.letter[edge] === 0;
        if (letters[edge] === 0 && !isPadding) arrivals.push([target[edge], added]);
      }
      this.budget.spend(1);
    }
    // Leading zeros change nothing, so what is sure to come true is true already.
    const isSure = key.subarray(HEAD, length).some((state) => this.countdown[state] < NEVER);
    this.stateOf(length, isSure ? 0 : NEVER, 0);
  }

  /** The state for the body's states in `key`, with their `counts`, which it clears. */
  private stateOf(length: number, atMost: number, types: number): number {
    const { key, counts, countdown, result, shift } = this;
    const { answer } = this.body;
    let [left, witnesses] = [atMost, 0];
    for (let i = HEAD; i < length; i++) {
      const state = key[i];
      if (countdown[state] < left) left = countdown[state];
      if (answer[state] !== REJECTS) witnesses += counts[state];
      key[i] = (state << shift) + counts[state] - 1;
      counts[state] = 0;
    }
    let kept = length;
    if (left < NEVER) {
      // Only endings shorter than the countdown are still in doubt.
      const distance = distancesIn(this.body) as Int32Array;
      kept = HEAD;
      for (let i = HEAD; i < length; i++) if (distance[key[i]] < left) key[kept++] = key[i];
    }
    key[0] = left;
    key[1] = types;
    sort(key, HEAD, kept);
    const state = result.keys.numberOf(key, kept);
    if (state < result.size) return state;
    return result.addState(left === 0 ? SURE : witnesses >= this.needed ? ACCEPTS : REJECTS);
  }

  private unfold(subset: number): void {
    const { heads, letters, shift, key, counts, needed, result } = this;
    const { begin, end, target } = this.body;
    const { cells, start } = result.keys;
    const [from, to] = [start[subset], start[subset + 1]];
    const types = cells[from + 1];
    const left = cells[from] === NEVER ? NEVER : Math.max(cells[from] - 1, 0);
    this.budget.spend(4 * (to - from) + this.types.widths[types]);
    const low = (1 << shift) - 1;
    let used = 0;
    for (let i = from + HEAD; i < to; i++) {
      const state = cells[i] >> shift;
      const most = used + 2 * (end[state] - begin[state]);
      if (most > this.links.length) this.links = grown(this.links, most);
      const { links } = this;
      for (let edge = begin[state]; edge < end[state]; edge++, used += 2) {
        links[used] = (target[edge] << shift) | (cells[i] & low);
        links[used + 1] = heads[letters[edge]];
        heads[letters[edge]] = used;
      }
    }
    const { links } = this;
    for (const letter of this.types.letters(types)) {
      const index = this.indexOf[letter];
      let length = HEAD;
      if (index !== undefined) {
        for (let at = heads[index]; at >= 0; at = links[at + 1]) {
          const state = links[at] >> shift;
          if (counts[state] === 0) key[length++] = state;
          counts[state] = Math.min(needed, counts[state] + (links[at] & low) + 1);
        }
        heads[index] = -1;
      }
      if (length === HEAD && left === NEVER) continue;
      const after = length > HEAD ? this.typeAt[key[HEAD]] : this.types.next(types, letter);
      result.addEdge(letter, this.stateOf(length, left, after));
    }
  }
}

/**
 * The lazy automaton of those values of a minimal body's first `tracks` that it accepts with at
 * least `needed` values of its other tracks.
 */
export function subsets(
  body: Automaton,
  tracks: number,
  needed: number,
  budget: Budget,
): Automaton {
  return new Subsets(body, tracks, needed, budget).result;
}
