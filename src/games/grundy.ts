// Sprague-Grundy values: each square has the least value that no move from it reaches.
import { requireInteger } from "../errors.ts";
import type { Game } from "../model/board/rule.ts";
import type { OnProgress } from "../progress.ts";
import { requireGame } from "./rules.ts";

/** A table takes time in the cube of its side. */
export const MAX_TABLE_SIDE = 5000;
export const MAX_GRUNDY_TERMS = 10_000_000;

export interface GrundyOptions {
  /** "greedy" unless given. */
  game?: Game;
  /** How many columns, from column 0: at most 5000. */
  columns: number;
  /** How many rows, from row 0: at most 5000. */
  rows: number;
  onProgress?: OnProgress;
}

/** For each of some parallel lines of the board, the set of values met on it so far. */
class Lines {
  /** Line i has the `words` words from i * words on. */
  readonly bits: Int32Array;
  /** For each line, how many of its first words are full. */
  readonly full: Int32Array;
  private readonly words: number;

  constructor(count: number, words: number) {
    this.bits = new Int32Array(count * words);
    this.full = new Int32Array(count);
    this.words = words;
  }

  add(line: number, value: number): void {
    const start = line * this.words;
    this.bits[start + (value >> 5)] |= 1 << (value & 31);
    while (this.bits[start + this.full[line]] === -1) this.full[line]++;
  }
}

/**
 * The values on the first `count` antidiagonals, within the first `columns` columns and `rows` rows.
 * Each is yielded indexed by column, in an array that the next overwrites. Every move leads to an
 * earlier antidiagonal, or to an earlier column of the same one.
 */
function* antidiagonals(
  game: Game,
  count: number,
  columns: number,
  rows: number,
): Generator<Uint32Array> {
  // No value exceeds the number of moves, which is at most 2 (column + row).
  const words = (count >> 4) + 1;
  const inColumn = new Lines(columns, words);
  const inRow = new Lines(rows, words);
  const inDiagonal = new Lines(columns + rows, words);
  const inAntidiagonal = new Int32Array(words);
  const values = new Uint32Array(columns);

  function fill(sum: number): void {
    const [columnBits, rowBits, diagonalBits] = [inColumn.bits, inRow.bits, inDiagonal.bits];
    inAntidiagonal.fill(0);
    for (let column = Math.max(0, sum - rows + 1); column <= sum && column < columns; column++) {
      const row = sum - column;
      const diagonal = row - column + columns;
      const c = column * words;
      const r = row * words;
      const d = diagonal * words;
      let word = Math.max(inColumn.full[column], inRow.full[row], inDiagonal.full[diagonal]) - 1;
      let free = 0;
      while (free === 0) {
        word++;
        free = ~(
          columnBits[c + word] |
          rowBits[r + word] |
          diagonalBits[d + word] |
          inAntidiagonal[word]
        );
      }
      const lowest = free & -free;
      const value = 32 * word + 31 - Math.clz32(lowest);
      inColumn.add(column, value);
      inRow.add(row, value);
      inDiagonal.add(diagonal, value);
      if (game === "greedy") inAntidiagonal[word] |= lowest;
      values[column] = value;
    }
  }

  for (let sum = 0; sum < count; sum++) {
    fill(sum);
    yield values;
  }
}

/**
 * The Sprague-Grundy values of a corner of the endless board, as `table[column][row]`. The player
 * to move loses exactly where the value is 0.
 */
export function grundyTable(options: GrundyOptions): Uint32Array[] {
  const { game = "greedy", columns, rows, onProgress } = options;
  requireGame(game);
  requireInteger("the number of columns", columns, 0, MAX_TABLE_SIDE);
  requireInteger("the number of rows", rows, 0, MAX_TABLE_SIDE);
  const table = Array.from({ length: columns }, () => new Uint32Array(rows));
  if (columns === 0 || rows === 0) return table;

  const count = columns + rows - 1;
  // The up-left move leaves the table by its top edge, so the squares above it are needed too.
  const height = game === "greedy" ? count : rows;
  let sum = 0;
  for (const values of antidiagonals(game, count, columns, height)) {
    for (let column = Math.max(0, sum - rows + 1); column <= sum && column < columns; column++) {
      table[column][sum - column] = values[column];
    }
    sum++;
    onProgress?.({ stage: "Sprague-Grundy values", done: sum, total: count });
  }
  return table;
}

/** The first `terms` values, antidiagonal by antidiagonal and each by increasing column. */
export function* grundyValues(game: Game, terms: number = MAX_GRUNDY_TERMS): Generator<number> {
  requireInteger("the number of terms", terms, 0, MAX_GRUNDY_TERMS);
  const count = Math.ceil(Math.sqrt(2 * terms));
  let [length, left] = [0, terms];
  for (const values of antidiagonals(game, count, count, count)) {
    length = Math.min(length + 1, left);
    yield* values.subarray(0, length);
    left -= length;
  }
}
