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

/** Whether all eight records are equal. */
export function same(a: State, b: State): boolean {
  const sameRest = a.w === b.w && a.z === b.z && a.Hin === b.Hin && a.Hout === b.Hout;
  return sameRest && a.Q === b.Q && sameSet(a.R, b.R) && sameSet(a.D, b.D) && sameSet(a.A, b.A);
}

function sameSet(a: number[], b: number[]): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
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
  const set: number[] = [];
  for (let i = 0; i < members.length; i++) if (members[i] >= by) set.push(members[i] - by);
  return set.length > 1 ? set.sort((x, y) => x - y) : set;
}

/** The least integer from `from` on that is not a member. */
export function leastUnused(members: number[], from: number): number {
  let x = from;
  while (members.includes(x)) x++;
  return x;
}
