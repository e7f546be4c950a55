// Holds terms against a sequence, pairs against a game's pieces, and a grid against its values.
import { brief, InputError } from "../../errors.ts";
import { MAX_TABLE_SIDE, valuesOf } from "../../games/grundy.ts";
import type { Rule } from "../../model/board/rule.ts";
import type { OnProgress } from "../../progress.ts";
import type { Grid } from "./reading/grid.ts";
import { fault } from "./reading/number.ts";
import type { Entry } from "./reading/read.ts";
import type { Sequence } from "./sequences.ts";
import { termsOf } from "./terms.ts";

export interface Difference {
  line: number;
  /** A term has an index, which for a pair is its column. A value in a grid has a column and a row. */
  index?: bigint;
  column?: number;
  row?: number;
  /** Absent if a pair is missing before the line. */
  found?: bigint;
  /** Absent if the sequence has no term of that index. */
  expected?: bigint;
}

/** How many agree before the first difference. */
export type Match = { agreeing: number; difference?: Difference };

/** By how much a file's indices and terms are too large. */
export type Shifts = { indexShift: number; termShift: number };

/** A list is taken to begin at the first term. The difference is given in the file's own numbering. */
export function matchTerms(
  entries: Entry[],
  sequence: Sequence,
  { indexShift, termShift }: Shifts,
  onProgress?: OnProgress,
): Match {
  const first = entries[0].index ?? sequence.first;
  const [start, shift] = [first - BigInt(indexShift), BigInt(termShift)];
  const terms =
    start < sequence.first
      ? undefined
      : termsOf(sequence, start, BigInt(entries.length), onProgress);
  for (const [agreeing, { line, term: found }] of entries.entries()) {
    const expected = terms && BigInt(terms.next().value) + shift;
    if (found !== expected)
      return { agreeing, difference: { line, index: first + BigInt(agreeing), found, expected } };
  }
  return { agreeing: entries.length };
}

/** Every pair must be a piece, and from the first on, no piece with a <= b may be left out. */
export function matchPairs(pairs: Entry[], sequence: Sequence): Match {
  const listed = new Set<string>();
  let last = -1n;
  for (const { line, index: a = 0n, term: b } of pairs) {
    if (b < 0n || (a <= b ? a <= last : !listed.has(`${b} ${a}`))) {
      const order = "pairs (a, b) have a <= b and a rising, and a mirror image may follow each";
      throw fault(line, `(${brief(a)}, ${brief(b)}) is out of place: ${order}`);
    }
    if (a <= b) last = a;
    listed.add(`${a} ${b}`);
  }
  let column = pairs[0].index ?? 0n;
  const rows = termsOf(sequence, column, sequence.limit - column);
  for (const [agreeing, { line, index: a = 0n, term: b }] of pairs.entries()) {
    for (; a <= b && column < a; column++) {
      const expected = BigInt(rows.next().value);
      if (expected >= column) return { agreeing, difference: { line, index: column, expected } };
    }
    if (a <= b) column++;
    const expected = BigInt((a <= b ? rows : termsOf(sequence, a, 1n)).next().value);
    if (b !== expected) return { agreeing, difference: { line, index: a, found: b, expected } };
  }
  return { agreeing: pairs.length };
}

/** A grid that is right by another convention is refused, since it is neither wrong nor as it is read. */
export function matchGrid(
  { left, rows }: Grid,
  { rule, plus }: { rule: Rule; plus: number },
  onProgress?: OnProgress,
): Match {
  const width = rows.reduce((most, { values }) => Math.max(most, left + values.length), 0);
  const height = rows.reduce((most, { row }) => Math.max(most, row + 1), 0);
  const least = rows.reduce((it, { row }) => Math.min(it, row), left);
  if (least < 0 || Math.max(width, height) > MAX_TABLE_SIDE)
    throw new InputError(`a grid must lie within the columns and rows 0 to ${MAX_TABLE_SIDE - 1}`);
  function match(valueAt: (column: number, row: number) => number): Match {
    let agreeing = 0;
    for (const { line, row, values } of rows) {
      for (const [i, found] of values.entries()) {
        const [column, expected] = [left + i, BigInt(valueAt(left + i, row) + plus)];
        if (found !== expected)
          return { agreeing, difference: { line, column, row, found, expected } };
        agreeing++;
      }
    }
    return { agreeing };
  }
  const table = valuesOf(rule, width, height, onProgress);
  const found = match((x, y) => table[x][y]);
  if (!found.difference) return found;
  if (least > 0 && !match((x, y) => table[x - 1][y - 1]).difference)
    throw new InputError("this grid fits if its labels count from 1; make them count from 0");
  // A second large table would double the wait, for a hint.
  if (width !== height && width * height > 1e6) return found;
  const turned = width === height ? table : valuesOf(rule, height, width, onProgress);
  if (!match((x, y) => turned[y][x]).difference)
    throw new InputError("this grid fits if each line is a column of the board; make each a row");
  return found;
}
