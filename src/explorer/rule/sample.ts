// The first columns of a rule, laid out from its definition.
import type { Rule } from "../../model/board/rule.ts";
import { treeUpTo } from "../../numbers/zeckendorf.ts";
import { LONG, letterOf, UPPER, UPPER_ROW } from "./letters.ts";

const COLUMNS = 100_000;

/** The checker takes no larger offset, so the layout ends at the first. */
export const MAX_OFFSET = 31;

export interface Sample {
  columns: number;
  greatestOffset: number;
  /** Column by column, and within a column layer by layer. */
  letters: Uint16Array;
}

/** The pieces of one layer so far. While offsets are small, no line that is tried lies past 4n + 1000. */
class Pieces {
  private readonly rule: Rule;
  private readonly rowOf = new Int32Array(COLUMNS);
  private readonly rows = new Uint8Array(4 * COLUMNS);
  /** By row - column + COLUMNS. */
  private readonly diagonals = new Uint8Array(4 * COLUMNS);
  private readonly antidiagonals = new Uint8Array(4 * COLUMNS);
  private leastFreeRow = 0;
  /** Every diagonal strictly between these two is taken. */
  private freeBelow = -1;
  private freeAbove = 0;

  constructor(rule: Rule) {
    this.rule = rule;
  }

  private attacks(n: number, y: number): boolean {
    if (this.rows[y] || this.diagonals[y - n + COLUMNS] || this.antidiagonals[y + n]) return true;
    return this.rule.leaps.some(([K, L]) => n >= K && this.rowOf[n - K] + L === y);
  }

  /** The least row of column n that no piece attacks and no lower layer holds. */
  lowestFree(n: number, held: number[]): number {
    for (let y = this.leastFreeRow; ; y++) {
      if (y - n > this.freeBelow && y - n < this.freeAbove) y = n + this.freeAbove;
      if (!this.attacks(n, y) && !held.includes(y)) return y;
    }
  }

  place(n: number, y: number): void {
    this.rowOf[n] = y;
    this.rows[y] = 1;
    this.diagonals[y - n + COLUMNS] = 1;
    if (this.rule.game === "greedy") this.antidiagonals[y + n] = 1;
    while (this.rows[this.leastFreeRow]) this.leastFreeRow++;
    while (this.diagonals[this.freeAbove + COLUMNS]) this.freeAbove++;
    while (this.diagonals[this.freeBelow + COLUMNS]) this.freeBelow--;
  }
}

export function layOut(rule: Rule): Sample {
  const layers = Array.from({ length: rule.value + 1 }, () => new Pieces(rule));
  const letters = new Uint16Array(COLUMNS * layers.length);
  const { s, p } = treeUpTo(COLUMNS);
  let greatestOffset = 0;
  let n = 0;
  for (; n < COLUMNS && greatestOffset <= MAX_OFFSET; n++) {
    const held: number[] = [];
    for (const pieces of layers) {
      const value = held.length;
      const y = n < rule.first.length ? rule.first[n] : pieces.lowestFree(n, held);
      pieces.place(n, y);
      held.push(y);
      const offset = y - (y >= n ? s[n] : p[n]);
      greatestOffset = Math.max(greatestOffset, Math.abs(offset));
      const flags = (s[p[n]] === n ? LONG : 0) | (y >= n ? UPPER : 0);
      letters[n * layers.length + value] |= letterOf(flags, offset);
      if (y >= n && y < COLUMNS) letters[y * layers.length + value] |= UPPER_ROW;
    }
  }
  return { columns: n, greatestOffset, letters };
}
