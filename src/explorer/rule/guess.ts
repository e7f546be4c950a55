// Guesses the automaton from finitely many queens. Nothing here is trusted: the checker decides.

import type { Automaton, AutomatonState } from "../../model/automaton/automaton.ts";
import { Board } from "../../model/board/board.ts";
import type { OnProgress } from "../../progress.ts";

/** A column's byte: whether it is long, whether it is on side U, and its offset plus BIAS. */
const LONG = 0x80;
const SIDE_U = 0x40;
const BIAS = 0x20;

/** Descendants are compared down to the first level that is longer than this. */
const LONGEST_RUN = 20_000;

/** One byte for each of the first columns of the real board. It can be lengthened. */
export class Sample {
  bytes: Uint8Array = new Uint8Array(0);
  private readonly board = new Board();
  /** s(n), p(n) and the last digit of n, for the next column n. */
  private s = 0;
  private p = 0;
  private digit = 0;

  extendTo(columns: number, onProgress?: OnProgress): void {
    const bytes = new Uint8Array(columns);
    bytes.set(this.bytes);
    this.bytes = bytes;
    while (this.board.n < columns) {
      onProgress?.({ stage: "columns", done: this.board.n, total: columns });
      this.fill(Math.min(columns, this.board.n + 2 ** 20));
    }
  }

  private fill(end: number): void {
    const { board, bytes } = this;
    let { s, p, digit } = this;
    for (let n = board.n; n < end; n++) {
      const row = board.place();
      bytes[n] = (digit ? 0 : LONG) | (row >= n ? SIDE_U | (row - s + BIAS) : row - p + BIAS);
      s += 2 - digit;
      digit = digit === 0 && bytes[p] & LONG ? 1 : 0;
      p += 1 - digit;
    }
    Object.assign(this, { s, p, digit });
  }
}

/** A column n with its first child s(n). */
interface Column {
  n: number;
  s: number;
}

/** Whether two columns and their descendants agree, as far as the sample reaches. a is before b. */
function alike(bytes: Uint8Array, a: Column, b: Column): boolean {
  // s(s(n)) = s(n) + n moves both ends of a run down a level, and so its length too.
  let [x, nextX, y, nextY] = [a.n, a.s, b.n, b.s];
  let [length, nextLength] = [1, bytes[x] & LONG ? 2 : 1];
  for (;;) {
    const known = Math.min(length, bytes.length - y);
    for (let i = 0; i < known; i++) if (bytes[x + i] !== bytes[y + i]) return false;
    if (known < length || length > LONGEST_RUN) return true;
    [x, nextX, y, nextY] = [nextX, nextX + x, nextY, nextY + y];
    [length, nextLength] = [nextLength, nextLength + length];
  }
}

/** The least automaton that the sample suggests, or none if its states outrun the sample. */
export function guessAutomaton(bytes: Uint8Array): Automaton | undefined {
  const firsts: Column[] = [{ n: 0, s: 0 }];
  const automaton: Automaton = [];
  for (const { n, s } of firsts) {
    const state: AutomatonState = {
      children: [],
      side: bytes[n] & SIDE_U ? "U" : "L",
      offset: (bytes[n] & (SIDE_U - 1)) - BIAS,
    };
    for (let digit = 0; digit < (bytes[n] & LONG ? 2 : 1); digit++) {
      const child = { n: s + digit, s: s + n + 2 * digit };
      if (child.n >= bytes.length) return undefined;
      const known = firsts.findIndex((first) => alike(bytes, first, child));
      state.children.push(known >= 0 ? known : firsts.push(child) - 1);
    }
    automaton.push(state);
  }
  return automaton;
}
