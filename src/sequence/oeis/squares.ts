// Holds a list of pairs against a game's pieces, and a grid against its Sprague-Grundy values.
import { InputError } from "../../errors.ts";
import { MAX_TABLE_SIDE, valuesOf } from "../../games/grundy.ts";
import type { OnProgress } from "../../progress.ts";
import { type Sequence, sequences } from "./sequences.ts";
import type { Grid, Pair } from "./shapes.ts";
import { termsOf } from "./terms.ts";

export interface PairsMatch {
  /** How many pairs agree before the first difference. */
  agreeing: number;
  /** The true row of the column `index`. Without `found`, that pair is missing before the line. */
  difference?: { line: number; index: bigint; found?: bigint; expected: bigint };
}

/** Every pair must be a piece, and from the first on, no piece with a <= b may be left out. */
export function matchPairs(pairs: Pair[], sequence: Sequence): PairsMatch {
  let column = pairs[0].a;
  const rows = termsOf(sequence, column, sequence.limit - column);
  for (const [agreeing, { line, a, b }] of pairs.entries()) {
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

/** The other game whose pairs these are, if there is one. */
export function gameOfPairs(pairs: Pair[]): string | undefined {
  return sequences.find((it) => it.isPieces && !matchPairs(pairs, it).difference)?.id;
}

export interface GridMatch {
  agreeing: number;
  difference?: { line: number; column: number; row: number; found: bigint; expected: bigint };
}

type Game = NonNullable<Sequence["grid"]>;
type Place = (column: number, row: number) => number[];

function matchAt(
  grid: Grid,
  { rule, plus }: Game,
  place: Place,
  onProgress?: OnProgress,
): GridMatch {
  const [right, top] = place(
    Math.max(...grid.columns),
    Math.max(...grid.rows.map(({ row }) => row)),
  );
  const table = valuesOf(rule, right + 1, top + 1, onProgress);
  let agreeing = 0;
  for (const { line, row, values } of grid.rows) {
    for (const [i, found] of values.entries()) {
      const [x, y] = place(grid.columns[i], row);
      const expected = BigInt(table[x][y] + plus);
      if (found !== expected)
        return { agreeing, difference: { line, column: x, row: y, found, expected } };
      agreeing++;
    }
  }
  return { agreeing };
}

/** A grid that is right by another convention is refused, since it is neither wrong nor as it is read. */
export function matchGrid(grid: Grid, game: Game, onProgress?: OnProgress): GridMatch {
  const labels = [...grid.columns, ...grid.rows.map(({ row }) => row)];
  if (grid.columns.length === 0 || labels.some((label) => label < 0 || label >= MAX_TABLE_SIDE)) {
    throw new InputError(`a grid must lie within the columns and rows 0 to ${MAX_TABLE_SIDE - 1}`);
  }
  const found = matchAt(grid, game, (x, y) => [x, y], onProgress);
  const fits = (place: Place): boolean => !matchAt(grid, game, place, onProgress).difference;
  if (found.difference && fits((x, y) => [y, x])) {
    throw new InputError("this grid fits if each line is a column of the board; make each a row");
  }
  if (found.difference && !labels.includes(0) && fits((x, y) => [x - 1, y - 1])) {
    throw new InputError("this grid fits if its labels count from 1; make them count from 0");
  }
  return found;
}
