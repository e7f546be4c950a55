/** A string of symbols 2u + b, written "0" to "3", with column bit u and row bit b. */
export type Word = string;

/** The history graph: each vertex with its labels. */
export type Graph = Map<Word, Word>;

/**
 * The eight records before column n, where m is the least unused row, d the least unused magnitude
 * and (x, y) runs over the lower queens so far. Sets are increasing arrays of natural numbers.
 */
export interface State {
  w: number; // n - m - d
  z: number; // n - m - U(m - 1)
  R: number[]; // { y - m }
  D: number[]; // { x - y - d }
  A: number[]; // { x + y - n - m }
  Hin: Word; // the L symbols before index m
  Q: Word; // some symbols from index m on
  Hout: Word; // the L symbols before index n
}

/** The eight records as text. Two states are equal exactly if their texts are. */
export function text({ w, z, R, D, A, Hin, Q, Hout }: State): string {
  return JSON.stringify([w, z, R, D, A, Hin, Q, Hout]);
}

export function symbolOf(u: boolean, b: boolean): Word {
  return "0123"[(u ? 2 : 0) + (b ? 1 : 0)];
}

export function columnBit(symbol: Word): boolean {
  return symbol === "2" || symbol === "3";
}

export function rowBit(symbol: Word): boolean {
  return symbol === "1" || symbol === "3";
}

/** The set { x - by : x in members, x >= by }. */
export function lowered(members: number[], by: number): number[] {
  const kept = members.filter((x) => x >= by);
  return kept.map((x) => x - by).sort((x, y) => x - y);
}

/** The least integer from `from` on that is not a member. */
export function leastUnused(members: number[], from: number): number {
  let x = from;
  while (members.includes(x)) x++;
  return x;
}
