// The queens as endless streams, from which the sequences are made. The origin counts as upper.
import { batches } from "../rows/engines.ts";

export interface PlacedQueen {
  column: number;
  row: number;
}

/** Further than any sequence's limit takes it, and every row still fits a double exactly. */
const COLUMNS = 10n ** 15n;

const PHI = (1 + Math.sqrt(5)) / 2;

export function isUpper({ column, row }: PlacedQueen): boolean {
  return row >= column;
}

export function* queens(): Generator<PlacedQueen> {
  let column = 0;
  for (const lent of batches({ from: 0n, count: COLUMNS, engine: "automaton" })) {
    const { buffer } = (lent as BigUint64Array).slice();
    const halves = new Uint32Array(buffer);
    for (let i = 0; i < halves.length; i += 2) {
      yield { column: column++, row: halves[i] + 2 ** 32 * halves[i + 1] };
    }
  }
}

export function* columnsOf(side: "upper" | "lower"): Generator<number> {
  for (const queen of queens()) if (isUpper(queen) === (side === "upper")) yield queen.column;
}

/** How many upper queens and how many lower ones the first 1, 2, 3, ... columns hold. */
export function* tallies(): Generator<{ upper: number; lower: number }> {
  let upper = 0;
  for (const queen of queens()) {
    if (isUpper(queen)) upper++;
    yield { upper, lower: queen.column + 1 - upper };
  }
}

/** The lower queens by increasing key. They come nearly in order, so few have to wait. */
function* sortedLower(key: (queen: PlacedQueen) => number): Generator<PlacedQueen> {
  const waiting: PlacedQueen[] = [];
  for (const queen of queens()) {
    if (isUpper(queen)) continue;
    let place = waiting.length;
    for (; place > 0 && key(waiting[place - 1]) > key(queen); place--) {
      waiting[place] = waiting[place - 1];
    }
    waiting[place] = queen;
    // By Theorem 1 no later queen is in this row or below: 4 + 5/phi is well short of 8.
    const settled = key({ column: queen.column, row: queen.column / PHI - 8 });
    while (key(waiting[0]) <= settled) yield waiting.shift() as PlacedQueen;
  }
}

/** All queens by increasing key, which must grow with the row and not fall with the column. */
export function* sortedBy(key: (queen: PlacedQueen) => number): Generator<PlacedQueen> {
  const lowers = sortedLower(key);
  let lower: PlacedQueen = lowers.next().value;
  // The upper queens are in order as they come.
  for (const queen of queens()) {
    if (!isUpper(queen)) continue;
    for (; key(lower) < key(queen); lower = lowers.next().value) yield lower;
    yield queen;
  }
}

export function* map<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}
