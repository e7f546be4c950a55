import { type Link, type Range, solveEndlessRanges, solveRanges } from "../../numbers/ranges.ts";
import { Surd } from "../../numbers/surd.ts";
import type { Automaton } from "./automaton.ts";
import { recurring } from "./classes.ts";

export interface DigitLink extends Link {
  digit: number;
}

/** f(n) = s(n) - n phi is 0 at the origin, and t/phi^2 - f(n)/phi at the child by the digit t. */
export function digitLinks(automaton: Automaton): DigitLink[] {
  const links = automaton.flatMap(({ children }, from) =>
    children.map((to, digit) => ({ from, to, digit, shift: Surd.of(digit).overPhi().overPhi() })),
  );
  return [{ to: 0, digit: 0, shift: Surd.ZERO }, ...links];
}

/** The infimum and supremum of f over the columns of each state. Every state has a column. */
export function stateRanges(automaton: Automaton): Range[] {
  return solveRanges(automaton.length, digitLinks(automaton)) as Range[];
}

/**
 * The limits inferior and superior of f over the columns of each state that has infinitely many. All
 * but finitely many columns have only such states for their nearest ancestors, whose digits settle f.
 */
export function limitingRanges(automaton: Automaton): (Range | undefined)[] {
  const recurs = recurring(automaton);
  const links = digitLinks(automaton).filter(({ from }) => from !== undefined && recurs[from]);
  return solveEndlessRanges(automaton.length, links);
}
