import { InputError, requireInteger } from "../../errors.ts";
import { queenWord, spell } from "../board/word.ts";
import type { HistoryGraph } from "./history.ts";
import { type Position, positions } from "./position.ts";
import { bitSet, type State } from "./state.ts";

export const DEFAULT_WINDOW = 12;
export const MIN_WINDOW = 4;
export const MAX_WINDOW = 200;
export const MAX_START = 600;

/** The real board up to the start column. */
export interface Start {
  window: number;
  position: Position;
  /** sigma_1..sigma_(start - 1), in digits. */
  word: string;
}

/** The first position from a column on at which Lemma 16 applies. It applies at every later one. */
function firstValid(word: Uint8Array, window: number, from: number): Position {
  for (const at of positions(word, from)) if (at.m > window && at.upperBeforeM >= 12) return at;
  throw new Error(`no start up to column ${MAX_START} suits window ${window}`);
}

/** Lays out the board before the start column, once it is sure that Lemma 16 applies from there. */
export function layOutStart(window: number, start: number = Math.max(30, 2 * window)): Start {
  requireInteger("the window", window, MIN_WINDOW, MAX_WINDOW);
  requireInteger("the start column", start, 0, MAX_START);
  const word = queenWord(MAX_START + 1);
  const position = firstValid(word, window, start);
  if (position.n > start) {
    throw new InputError(
      `column ${start} is too early a start for window ${window}: the least unused row m must ` +
        `exceed the window and have U(m - 1) >= 12, which holds from column ${position.n} on`,
    );
  }
  return { window, position, word: spell(word, 1, start) };
}

/** The start state, in a graph that the starting word follows. */
export function startState({ window, position, word }: Start, graph: HistoryGraph): State {
  const { m, w, z, R, D, A } = position;
  const hin = graph.addVertex(word.slice(m - 1 - window, m - 1));
  const hout = graph.addVertex(word.slice(-window));
  const sets = { R: bitSet(R), D: bitSet(D), A: bitSet(A) };
  return { w, z, ...sets, hin, queue: word.slice(m - 1), tail: hout, hout };
}
