// The queens as endless streams, from which the sequences are made. The origin counts as upper.
import { SIDES, type Side } from "../../audit/bounds/limits.ts";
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

/** A stream is entered so many columns before its term is due. Theorem 1 keeps a queen far nearer. */
const RUN_UP = 200;

/** So many keys are sorted at a time. */
const STRETCH = 8192;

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

/** All queens but the first `skip`, by increasing key, which is the row or the row plus the column. */
export function* sortedBy(
  key: (queen: PlacedQueen) => number,
  skip: number,
): Generator<PlacedQueen> {
  // Along its line, each side's key grows at its own rate. Of the columns, 1/phi are upper.
  const rates = { upper: key({ column: 1, row: PHI }), lower: key({ column: 1, row: 1 / PHI }) };
  const due = skip / (1 / PHI / rates.upper + 1 / PHI ** 2 / rates.lower);
  for (let low = runUpTo(due); ; low += STRETCH) {
    // No two queens share a key. `rank` counts those whose keys are below the stretch.
    const byKey = new Array<PlacedQueen | undefined>(STRETCH);
    let rank = 0;
    for (const side of SIDES) {
      const [from, to] = [runUpTo(low / rates[side]), (low + STRETCH) / rates[side] + RUN_UP];
      rank += countBefore(side, from);
      for (const queen of queens(from)) {
        if (queen.column > to) break;
        if (isUpper(queen) !== (side === "upper")) continue;
        const place = (key(queen) - low) | 0;
        if (place < 0) rank++;
        else if (place < STRETCH) byKey[place] = queen;
      }
    }
    for (const queen of byKey) if (queen && rank++ >= skip) yield queen;
  }
}

export function* map<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}
