// The automaton as a tree of columns; docs/proofs/automaton.md defines s(n), p(n) and the rows that it gives.

export interface AutomatonState {
  /** By the digit 0 and, for a long state, by the digit 1. */
  children: number[];
  side: "U" | "L";
  offset: number;
}

/** Column 0 has state 0. */
export type Automaton = AutomatonState[];

export function isLong({ children }: AutomatonState): boolean {
  return children.length === 2;
}

/** B: no queen is further than this from s(n) or p(n). */
export function greatestOffset(automaton: Automaton): number {
  return automaton.reduce((most, { offset }) => Math.max(most, Math.abs(offset)), 0);
}

/** The rows of a run of states, less s or p of its first column as each one's side says. */
export function rowsAlong(run: AutomatonState[]): number[] {
  let [s, p] = [0, 0];
  return run.map((state, i) => {
    if (i > 0) s += run[i - 1].children.length;
    // The long columns are the first children.
    if (i > 0 && isLong(state)) p++;
    return (state.side === "U" ? s : p) + state.offset;
  });
}
