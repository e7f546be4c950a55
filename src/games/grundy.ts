// Sprague-Grundy values: each square has the least value that no move from it reaches.
import { InputError, requireInteger } from "../errors.ts";
import { type Game, plainRule, type Rule } from "../model/board/rule.ts";
import { parseRule } from "../model/board/rule-text.ts";
import type { OnProgress } from "../progress.ts";
import { requireGame } from "./moves.ts";

/** A table takes time in the cube of its side. */
export const MAX_TABLE_SIDE = 5000;
export const MAX_GRUNDY_TERMS = 10_000_000;

export interface GrundyOptions {
  /** "greedy" unless given. */
  game?: Game;
  /**
   * Instead of `game`, any rule, such as "maharaja". Its `value` changes nothing. The squares of
   * `first` are given the value 0, and the rest of their columns the least other that no move reaches.
   */
  rule?: string;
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

/** The most rows that a move climbs for each column that it goes left, rounded up. */
function climbOf({ game, leaps }: Rule): number {
  return Math.max(game === "greedy" ? 1 : 0, ...leaps.map(([K, L]) => Math.ceil(-L / K)));
}

/** How many rows a table must work out. A move may leave it by its top edge. */
export function heightNeeded(rule: Rule, columns: number, rows: number): number {
  return rows + climbOf(rule) * (columns - 1);
}

/**
 * The values on the lines slope * column + row = 0..count - 1, within the first `columns` columns and
 * `rows` rows. Each line is yielded indexed by column, in an array that is soon overwritten. The
 * slope must be such that every move leads to an earlier line, or to an earlier column of the same one.
 */
function* sweep(
  { game, leaps, first }: Rule,
  slope: number,
  count: number,
  columns: number,
  rows: number,
): Generator<Uint32Array> {
  // No value exceeds 1 more than the number of moves, which is at most 2 (column + row) + 16.
  const words = (count >> 4) + 2;
  const inColumn = new Lines(columns, words);
  const inRow = new Lines(rows, words);
  const inDiagonal = new Lines(columns + rows, words);
  const inAntidiagonal = new Lines(game === "greedy" ? count : 1, words);
  const kept = 1 + Math.max(0, ...leaps.map(([K, L]) => slope * K + L));
  const recent = Array.from({ length: kept }, () => new Uint32Array(columns));
  const isPlain = leaps.length === 0 && first.length === 0;

  /** Among the 32 values of a word, those that a leap reaches or that `first` rules out. */
  function barred(column: number, row: number, word: number): number {
    let bits = word === 0 && column < first.length ? 1 : 0;
    for (const [K, L] of leaps) {
      if (column < K || row < L) continue;
      const value = recent[(slope * (column - K) + row - L) % kept][column - K];
      if (value >> 5 === word) bits |= 1 << value;
    }
    return bits;
  }

  function fill(line: number, values: Uint32Array): void {
    const [columnBits, rowBits] = [inColumn.bits, inRow.bits];
    const [diagonalBits, antidiagonalBits] = [inDiagonal.bits, inAntidiagonal.bits];
    const end = Math.min(columns, Math.floor(line / slope) + 1);
    for (let column = Math.max(0, Math.ceil((line - rows + 1) / slope)); column < end; column++) {
      const row = line - slope * column;
      const diagonal = row - column + columns;
      const antidiagonal = game === "greedy" ? row + column : 0;
      const c = column * words;
      const r = row * words;
      const d = diagonal * words;
      const a = antidiagonal * words;
      let word = Math.max(inColumn.full[column], inRow.full[row], inDiagonal.full[diagonal]) - 1;
      let free = 0;
      while (free === 0) {
        word++;
        free = ~(
          columnBits[c + word] |
          rowBits[r + word] |
          diagonalBits[d + word] |
          antidiagonalBits[a + word]
        );
        if (free !== 0 && !isPlain) free &= ~barred(column, row, word);
      }
      const declared = column < first.length && first[column] === row;
      const value = declared ? 0 : 32 * word + 31 - Math.clz32(free & -free);
      inColumn.add(column, value);
      inRow.add(row, value);
      inDiagonal.add(diagonal, value);
      if (game === "greedy") inAntidiagonal.add(antidiagonal, value);
      values[column] = value;
    }
  }

  for (let line = 0; line < count; line++) {
    fill(line, recent[line % kept]);
    yield recent[line % kept];
  }
}

/** The values of a corner of a rule's endless board, as `table[column][row]`. */
export function valuesOf(
  rule: Rule,
  columns: number,
  rows: number,
  onProgress?: OnProgress,
): Uint32Array[] {
  requireInteger("the number of columns", columns, 0, MAX_TABLE_SIDE);
  requireInteger("the number of rows", rows, 0, MAX_TABLE_SIDE);
  const height = heightNeeded(rule, columns, rows);
  if (height > 2 * MAX_TABLE_SIDE) {
    throw new InputError(
      `this rule's leaps climb so steeply that the table needs ${height} rows worked out, ` +
        `and the limit is ${2 * MAX_TABLE_SIDE}; ask for fewer columns`,
    );
  }
  const table = Array.from({ length: columns }, () => new Uint32Array(rows));
  if (columns === 0 || rows === 0) return table;

  const slope = Math.max(1, climbOf(rule));
  const count = slope * (columns - 1) + rows;
  let line = 0;
  for (const values of sweep(rule, slope, count, columns, height)) {
    const start = Math.max(0, Math.ceil((line - rows + 1) / slope));
    for (let column = start; slope * column <= line && column < columns; column++) {
      table[column][line - slope * column] = values[column];
    }
    line++;
    onProgress?.({ stage: "Sprague-Grundy values", done: line, total: count });
  }
  return table;
}

/**
 * The Sprague-Grundy values of a corner of the endless board, as `table[column][row]`. The player
 * to move loses exactly where the value is 0.
 */
export function grundyTable(options: GrundyOptions): Uint32Array[] {
  const { game = "greedy", rule, columns, rows, onProgress } = options;
  if (options.game !== undefined && rule !== undefined) {
    throw new InputError("a rule names its own game; give either a game or a rule");
  }
  const played = rule === undefined ? plainRule(requireGame(game)) : parseRule(rule);
  return valuesOf(played, columns, rows, onProgress);
}

/** The first `terms` values, antidiagonal by antidiagonal and each by increasing column. */
export function* grundyValues(game: Game, terms: number = MAX_GRUNDY_TERMS): Generator<number> {
  requireInteger("the number of terms", terms, 0, MAX_GRUNDY_TERMS);
  const count = Math.ceil(Math.sqrt(2 * terms));
  let [length, left] = [0, terms];
  for (const values of sweep(plainRule(game), 1, count, count, count)) {
    length = Math.min(length + 1, left);
    yield* values.subarray(0, length);
    left -= length;
  }
}
