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

type Side = "upper" | "lower";

/** A stream is entered so many columns before its term is due. Theorem 1 keeps a queen far nearer. */
const RUN_UP = 200;

const runUpTo = (column: number): number => Math.max(0, Math.floor(column) - RUN_UP);

export function* queens(from = 0): Generator<PlacedQueen> {
  let column = from;
  for (const lent of batches({ from: BigInt(from), count: COLUMNS, engine: "automaton" })) {
    const { buffer } = (lent as BigUint64Array).slice();
    const halves = new Uint32Array(buffer);
    for (let i = 0; i < halves.length; i += 2) {
      yield { column: column++, row: halves[i] + 2 ** 32 * halves[i + 1] };
    }
  }
}

/** How many queens of a side stand before a column. The upper ones take the diagonals 0, 1, 2, ... in turn. */
function countBefore(side: Side, column: number): number {
  const later = queens(column);
  let queen: PlacedQueen = later.next().value;
  while (!isUpper(queen)) queen = later.next().value;
  const upper = queen.row - queen.column;
  return side === "upper" ? upper : column - upper;
}

/** The columns of one side's queens, without the first `skip`. */
export function* columnsOf(side: Side, skip = 0): Generator<number> {
  const from = runUpTo(skip * (side === "upper" ? PHI : PHI ** 2));
  let rank = countBefore(side, from);
  for (const queen of queens(from)) {
    if (isUpper(queen) === (side === "upper") && rank++ >= skip) yield queen.column;
  }
}

/** How many upper queens and how many lower ones the first skip + 1, skip + 2, ... columns hold. */
export function* tallies(skip: number): Generator<{ upper: number; lower: number }> {
  let upper = countBefore("upper", skip);
  for (const queen of queens(skip)) {
    if (isUpper(queen)) upper++;
    yield { upper, lower: queen.column + 1 - upper };
  }
}

/** The lower queens by increasing key. They come nearly in order, so few have to wait. */
function* sortedLower(key: (queen: PlacedQueen) => number, from: number): Generator<PlacedQueen> {
  const waiting: PlacedQueen[] = [];
  for (const queen of queens(from)) {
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

/** All queens but the first `skip`, by increasing key, which is the row or the row plus the column. */
export function* sortedBy(
  key: (queen: PlacedQueen) => number,
  skip: number,
): Generator<PlacedQueen> {
  // Along its line, each side's key grows at its own rate. Of the columns, 1/phi are upper.
  const [upperRate, lowerRate] = [PHI, 1 / PHI].map((row) => key({ column: 1, row }));
  const due = skip / (1 / PHI / upperRate + 1 / PHI ** 2 / lowerRate);
  const [upperFrom, lowerFrom] = [runUpTo(due / upperRate), runUpTo(due / lowerRate)];
  let rank = countBefore("upper", upperFrom) + countBefore("lower", lowerFrom);
  const lowers = sortedLower(key, lowerFrom);
  let lower: PlacedQueen = lowers.next().value;
  // The upper queens are in order as they come.
  for (const queen of queens(upperFrom)) {
    if (!isUpper(queen)) continue;
    for (; key(lower) < key(queen); lower = lowers.next().value) if (rank++ >= skip) yield lower;
    if (rank++ >= skip) yield queen;
  }
}

export function* map<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}
