import { InputError } from "../../errors.ts";
import { firstChild, parent, zeckendorf } from "../../numbers/zeckendorf.ts";
import { type Automaton, MAX_OFFSET } from "./automaton.ts";
import { shippedAutomaton } from "./shipped.ts";

/** Keeps a look-up to about a second. */
export const MAX_DIGITS = 100_000;
let largest: bigint | undefined;

/** Refuses anything but a natural number of a size that can be looked up. */
export function requireCoordinate(name: string, value: bigint): void {
  if (typeof value !== "bigint") throw new InputError(`${name} must be a bigint, such as 100n`);
  if (value < 0n) throw new InputError(`${name} must not be negative`);
  if (value < 2n ** 4096n) return;
  largest ??= 10n ** BigInt(MAX_DIGITS);
  if (value > largest) throw new InputError(`${name} must be at most 10^${MAX_DIGITS}`);
}

/** The states on the way from column 0 along these digits, state 0 first. */
export function statesAlong(automaton: Automaton, digits: number[]): number[] {
  const states = [0];
  for (const digit of digits) states.push(automaton[states[states.length - 1]].children[digit]);
  return states;
}

/** The queens of `count` consecutive columns, for little more than the price of one. */
export function queensFrom(
  automaton: Automaton,
  first: bigint,
  count: number,
): { column: bigint; row: bigint }[] {
  const digits = [0, 0].concat(zeckendorf(first));
  let [s, p] = [firstChild(first), parent(first)];
  return Array.from({ length: count }, (_, i) => {
    const state = digits.reduce((above, digit) => automaton[above].children[digit], 0);
    const { children, side, offset } = automaton[state];
    const row = (side === "U" ? s : p) + BigInt(offset);
    // To add 1, set the last 0 that follows a 0, and clear all behind it.
    let at = digits.length - 1;
    while (digits[at] === 1 || digits[at - 1] === 1) digits[at--] = 0;
    digits[at] = 1;
    if (at < 2) digits.unshift(0);
    s += BigInt(children.length);
    p += BigInt(1 - digits[digits.length - 1]);
    return { column: first + BigInt(i), row };
  });
}

/** The row of the queen in a column. */
export function rowAt(column: bigint): bigint {
  requireCoordinate("the column", column);
  return queensFrom(shippedAutomaton, column, 1)[0].row;
}

/** The column of the queen in a row. */
export function columnAt(row: bigint): bigint {
  requireCoordinate("the row", row);
  // Its column x has s(x) or p(x) within MAX_OFFSET of the row.
  const low = row > MAX_OFFSET ? row - BigInt(MAX_OFFSET) : 0n;
  for (const first of [parent(low), firstChild(low)]) {
    const near = queensFrom(shippedAutomaton, first, 2 * (2 * MAX_OFFSET + 1));
    const queen = near.find((candidate) => candidate.row === row);
    if (queen) return queen.column;
  }
  throw new Error("the automaton leaves a row empty");
}
