// The rule, seen locally. If no offset reaches b, a column's letters follow from those of the
// columns just before it and of the columns around its parent.
import { attackedRises, type Rule } from "../../model/board/rule.ts";
import { LONG, letterOf, OFFSET_BIAS, offsetOf, UPPER, UPPER_ROW } from "./letters.ts";

/** How many columns before a column are read. */
export function lookBack(rule: Rule, b: number): number {
  return Math.max(6 * b + 4, ...rule.leaps.map(([K]) => K));
}

export class LocalRule {
  private readonly lookBack: number;
  private readonly b: number;
  private readonly layers: number;
  private readonly antidiagonals: boolean;
  private readonly rises: number[][];
  /** For each side, and each offset plus OFFSET_BIAS, the last turn in which that square was closed. */
  private readonly lower = new Int32Array(2 * OFFSET_BIAS);
  private readonly upper = new Int32Array(2 * OFFSET_BIAS);
  private turn = 0;

  constructor(rule: Rule, b: number) {
    this.lookBack = lookBack(rule, b);
    this.b = b;
    this.layers = rule.value + 1;
    this.antidiagonals = rule.game === "greedy";
    this.rises = Array.from({ length: this.lookBack + 1 }, (_, k) => attackedRises(rule, k));
  }

  /** Closes what the recent pieces of a layer attack on their own side. `at` is the layer's next place. */
  private closeByRecent(tape: Uint16Array, at: number, digit: number): void {
    const { layers, turn, rises } = this;
    // s and p of the column k places back, less those of the new column.
    let s = 0;
    let p = 0;
    let longAfter = 1 - digit;
    for (let k = 1; k <= this.lookBack; k++) {
      const letter = tape[at - k * layers];
      s -= 1 + (letter & LONG);
      p -= longAfter;
      longAfter = letter & LONG;
      const closed = letter & UPPER ? this.upper : this.lower;
      const row = OFFSET_BIAS + (letter & UPPER ? s : p) + offsetOf(letter);
      for (let i = 0; i < rises[k].length; i++) closed[row + rises[k][i]] = turn;
    }
  }

  /**
   * Closes the lower squares that upper pieces attack, along rows and antidiagonals. Returns
   * UPPER_ROW if one of the pieces near the parent is in the row with the new column's number.
   */
  private closeByUppers(tape: Uint16Array, parent: number, digit: number): number {
    const { b, layers, lower, turn } = this;
    // s of the column i places from the parent, less the new column.
    let s = -digit;
    for (let i = -b - 1; i < 0; i++) s -= 1 + (tape[parent + i * layers] & LONG);
    let upperRow = 0;
    for (let i = -b - 1; i <= b + 1; i++) {
      const letter = tape[parent + i * layers];
      if (letter & UPPER_ROW) lower[OFFSET_BIAS + i] = turn;
      if (letter & UPPER) {
        const row = s + offsetOf(letter);
        if (row === 0) upperRow = UPPER_ROW;
        if (this.antidiagonals) lower[OFFSET_BIAS + i + row] = turn;
      }
      s += 1 + (letter & LONG);
    }
    return upperRow;
  }

  private lowestOpen(): number {
    const { b, lower, upper, turn } = this;
    for (let offset = -b; offset <= b; offset++) {
      if (lower[OFFSET_BIAS + offset] !== turn) return letterOf(0, offset);
    }
    let offset = -b;
    while (upper[OFFSET_BIAS + offset] === turn) offset++;
    return letterOf(UPPER, offset);
  }

  /**
   * Writes into `letters` those of the column that follows the place `end` of the tape. It is the
   * child by `digit` of the column at the place `parent`.
   */
  next(tape: Uint16Array, end: number, parent: number, digit: number, letters: Uint16Array): void {
    for (let value = 0; value < this.layers; value++) {
      this.turn++;
      for (let below = 0; below < value; below++) {
        const closed = letters[below] & UPPER ? this.upper : this.lower;
        closed[OFFSET_BIAS + offsetOf(letters[below])] = this.turn;
      }
      this.closeByRecent(tape, end + value, digit);
      const upperRow = this.closeByUppers(tape, parent + value, digit);
      letters[value] = this.lowestOpen() | upperRow | (digit === 0 ? LONG : 0);
    }
  }
}
