// The words of the greedy queens, each as a tree that carries one letter per column.

import { COLUMN_BIT, ROW_BIT } from "../board/word.ts";
import { type Automaton, type AutomatonState, greatestOffset, rowsAlong } from "./automaton.ts";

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

/** Stands for a column left of column 0, and is its own only child. */
const OFF_BOARD: AutomatonState = { children: [-1], side: "L", offset: 0 };

/**
 * The queen word. A state does not fix its row bit, but the upper queens near a column fix the bits
 * of its children. So a state here is a neighbourhood: a run of states, and its middle one's symbol.
 */
export function symbolWord(automaton: Automaton): WordTree {
  // The upper queen of column x is in row s(x) + offset, so no queen beyond this reaches a child's row.
  const margin = greatestOffset(automaton.filter(({ side }) => side === "U")) + 1;
  const stateOf = (index: number): AutomatonState => automaton[index] ?? OFF_BOARD;
  const childrenOf = (run: number[]): number[] => run.flatMap((index) => stateOf(index).children);

  const neighbourhoods: { run: number[]; letter: string }[] = [];
  const numbers = new Map<string, number>();
  function numberOf(run: number[], letter: string): number {
    const key = `${run} ${letter}`;
    if (!numbers.has(key)) numbers.set(key, neighbourhoods.push({ run, letter }) - 1);
    return numbers.get(key) as number;
  }

  /** The neighbourhoods of the children of a run's middle column. */
  function childNeighbourhoods(run: number[], isOrigin: boolean): number[] {
    // Both children and rows are counted from the first child of the run's first column.
    const states = run.map(stateOf);
    const upperRows = rowsAlong(states).filter((_, i) => states[i].side === "U");
    const level = childrenOf(run);
    const first = childrenOf(run.slice(0, margin)).length;
    return states[margin].children.map((child, digit) => {
      if (isOrigin && digit === 0) return 0;
      const at = first + digit;
      const columnBit = automaton[child].side === "U" ? COLUMN_BIT : 0;
      const rowBit = upperRows.includes(at) ? ROW_BIT : 0;
      return numberOf(level.slice(at - margin, at + margin + 1), String(columnBit | rowBit));
    });
  }

  let opening = [0];
  while (opening.length <= margin) opening = childrenOf(opening);
  numberOf([...new Array(margin).fill(-1), ...opening.slice(0, margin + 1)], NO_SYMBOL);
  const tree: WordTree = [];
  for (const { run, letter } of neighbourhoods) {
    tree.push({ children: childNeighbourhoods(run, letter === NO_SYMBOL), letter });
  }
  return tree;
}
