// The words of the greedy queens, each as a tree that carries one letter per column.

import { COLUMN_BIT, ROW_BIT } from "../board/word.ts";
import type { Automaton } from "./automaton.ts";

/** Column 0 has state 0, and the children of a column's state are the states of its children. */
export type WordTree = { children: number[]; letter: string }[];

/** Stands at index 0 of the queen word, which has no symbol there. */
export const NO_SYMBOL = "-";

export function countUppers(letters: string): number {
  let count = 0;
  for (const letter of letters) if (letter === "U" || letter === "2" || letter === "3") count++;
  return count;
}

/** U or L for each column. The origin counts as U. */
export function sideWord(automaton: Automaton): WordTree {
  return automaton.map(({ children, side }) => ({ children, letter: side }));
}

/**
 * The queen word. A state does not fix its row bit, so each state here is a column's whole
 * neighbourhood with that bit: the upper queens near a column decide the bits of its children.
 */
export function symbolWord(automaton: Automaton): WordTree {
  const OFF_BOARD = -1;
  const upperOffsets = automaton
    .filter(({ side }) => side === "U")
    .map(({ offset }) => Math.abs(offset));
  const margin = Math.max(...upperOffsets) + 1;
  const below = (run: number[]): number[] =>
    run.flatMap((state) => (state === OFF_BOARD ? [OFF_BOARD] : automaton[state].children));

  let opening = [0];
  while (opening.length <= margin) opening = below(opening);
  const origin = [...new Array(margin).fill(OFF_BOARD), ...opening.slice(0, margin + 1)];
  const states = [{ run: origin, letter: NO_SYMBOL }];
  const numbers = new Map([[`${origin} ${NO_SYMBOL}`, 0]]);
  const tree: WordTree = [];
  for (const { run, letter } of states) {
    // Places count along the children of the run, and so do rows: a U queen is in row s(x) + offset.
    const places = run.map((_, i) => below(run.slice(0, i)).length);
    const upperRows = run.flatMap((state, i) =>
      automaton[state]?.side === "U" ? [places[i] + automaton[state].offset] : [],
    );
    const level = below(run);
    const children = automaton[run[margin]].children.map((child, digit) => {
      if (letter === NO_SYMBOL && digit === 0) return 0;
      const at = places[margin] + digit;
      const symbol =
        (automaton[child].side === "U" ? COLUMN_BIT : 0) | (upperRows.includes(at) ? ROW_BIT : 0);
      const state = { run: level.slice(at - margin, at + margin + 1), letter: String(symbol) };
      const key = `${state.run} ${state.letter}`;
      if (!numbers.has(key)) numbers.set(key, states.push(state) - 1);
      return numbers.get(key) as number;
    });
    tree.push({ children, letter });
  }
  return tree;
}
