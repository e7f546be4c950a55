// Guesses from a board, and measures each guess by the pieces that it was not shown.

import { grown } from "../../grown.ts";
import { ACCEPTS, Automaton, REJECTS } from "../../logic/automata/automaton.ts";
import { Budget } from "../../logic/automata/budget.ts";
import type { Numeration } from "../../logic/automata/numeration.ts";
import { Compiler } from "../../logic/decide/compile.ts";
import { fresh } from "../../logic/decide/core.ts";
import { inBox } from "../../logic/decide/lower.ts";
import type { Board } from "./board/board.ts";
import { Speller } from "./board/speller.ts";
import { guessFrom } from "./guess.ts";

/** The share of a board that a guess is made from. */
const SHOWN = 0.75;

export const shownOf = ({ extent, boxed }: Board): number =>
  Math.floor(extent * SHOWN ** (1 / boxed));

function isWithin(
  { pieces: { entries, width }, boxed }: Board,
  piece: number,
  extent: number,
): boolean {
  for (let i = 0; i < boxed; i++) if (entries[piece * width + i] >= extent) return false;
  return true;
}

/** The tree of the digits of a board's pieces, as far as an extent. */
export function treeOf(
  board: Board,
  extent: number,
  numeration: Numeration,
  budget: Budget,
): Automaton {
  const { entries, width, count } = board.pieces;
  const speller = new Speller(numeration);
  const tree = new Automaton(numeration, width);
  // For each state: the letter that leads to it, its latest child, and its elder sibling.
  let links: Int32Array = new Int32Array(48);
  tree.addState(REJECTS);
  budget.hold({ bytes: () => tree.bytes() + links.byteLength });
  for (let piece = 0; piece < count; piece++) {
    if (!isWithin(board, piece, extent)) continue;
    budget.spend(32);
    let state = 0;
    for (let place = speller.spell(entries, piece * width, width) - 1; place >= 0; place--) {
      let child = links[3 * state + 1];
      while (child > 0 && links[3 * child] !== speller.letters[place]) child = links[3 * child + 2];
      if (child === 0) {
        child = tree.addState(REJECTS);
        if (3 * child === links.length) links = grown(links);
        links[3 * child] = speller.letters[place];
        links[3 * child + 2] = links[3 * state + 1];
        links[3 * state + 1] = child;
      }
      state = child;
    }
    tree.answer[state] = ACCEPTS;
  }
  tree.addEdge(0, 0);
  for (let state = 0; state < tree.size; state++) {
    for (let child = links[3 * state + 1]; child > 0; child = links[3 * child + 2]) {
      tree.addEdge(links[3 * child], child);
    }
    tree.close(state);
  }
  return tree;
}

export interface Trial {
  guess: Automaton;
  /** How many pieces it was not shown, and the share of them that it accepts. */
  hidden: number;
  score: number;
}

export function trial(board: Board, numeration: Numeration, budget: Budget): Trial {
  const { boxed, pieces } = board;
  const extent = shownOf(board);
  const variables = Array.from({ length: pieces.width }, fresh);
  // A budget would go on counting what this compiler keeps.
  const compiler = new Compiler(numeration, new Budget({ seconds: 60, memory: 1 }));
  const known = compiler.automaton(inBox(variables, { boxed, below: BigInt(extent) }), variables);
  const guess = budget.scope(() =>
    guessFrom({ known, holds: treeOf(board, extent, numeration, budget), boxed }, budget),
  );
  const speller = new Speller(numeration);
  let [hidden, predicted] = [0, 0];
  for (let piece = 0; piece < pieces.count; piece++) {
    if (isWithin(board, piece, extent)) continue;
    hidden++;
    if (speller.accepts(guess, pieces.entries, piece * pieces.width)) predicted++;
  }
  return { guess, hidden, score: hidden === 0 ? 1 : predicted / hidden };
}
