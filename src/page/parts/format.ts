// Numbers and messages as the page sets them.
import type { Square } from "../../model/board/square.ts";

/** With a true minus sign and root sign. */
export function typeset(value: string | number): string {
  return String(value)
    .replaceAll("-", "−")
    .replace(/(?:(?<=\d) )?sqrt 5/g, "√5");
}

const GROUPS = new Intl.NumberFormat("en");

export function grouped(value: number | bigint): string {
  return typeset(GROUPS.format(value));
}

export const LIST = new Intl.ListFormat("en-GB");

/** "1 state", "7,014 states". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A natural number, with the middle of a long one left out. */
export function abridged(value: bigint): string {
  const digits = String(value);
  return digits.length <= 16 ? digits : `${digits.slice(0, 6)}…${digits.slice(-6)}`;
}

/** The last digits of a number, for the edge of a board. */
export function ending(value: bigint): string {
  const digits = String(value);
  return digits.length <= 4 ? digits : `…${digits.slice(-3)}`;
}

export function squareName({ column, row }: Square): string {
  return `(${abridged(column)},\u00a0${abridged(row)})`;
}

/** A message of the library as a sentence. */
export function sentence(message: string): string {
  return `${message[0].toUpperCase()}${message.slice(1).replace(/\.$/, "")}.`;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** For the ticks of an axis: 0, 500, 1.5k, 1M. */
export function compact(value: number): string {
  return COMPACT.format(value).replace("K", "k");
}
