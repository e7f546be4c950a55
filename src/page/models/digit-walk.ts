import type { Automaton, AutomatonState } from "../../model/automaton/automaton.ts";
import { queensFrom, statesAlong } from "../../model/automaton/lookup.ts";
import { zeckendorf } from "../../numbers/zeckendorf.ts";

export interface DigitWalk extends Pick<AutomatonState, "side" | "offset"> {
  /** Each Zeckendorf digit, largest first, with its Fibonacci number and the state that it leads to. */
  steps: { digit: number; weight: bigint; state: number }[];
  /** The last state, whose side and offset these are. */
  state: number;
  /** s(n) on side U and p(n) on side L. */
  base: bigint;
  row: bigint;
}

/** How an automaton finds the row of a column. */
export function walkDigits(automaton: Automaton, column: bigint): DigitWalk {
  const digits = zeckendorf(column);
  const states = statesAlong(automaton, digits);
  const weights = [1n, 2n];
  while (weights.length < digits.length) weights.push(weights.slice(-2).reduce((a, b) => a + b));
  const steps = digits.map((digit, i) => {
    return { digit, weight: weights[digits.length - 1 - i], state: states[i + 1] };
  });
  const state = states[digits.length];
  const { side, offset } = automaton[state];
  const [{ row }] = queensFrom(automaton, column, 1);
  return { steps, state, side, offset, base: row - BigInt(offset), row };
}
