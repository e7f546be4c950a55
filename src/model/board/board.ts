import { InputError } from "../../errors.ts";

/** Keeps every index of the bit arrays, which is less than three times the column, below 2^32. */
export const MAX_BOARD_COLUMNS = 1_000_000_000;

function has(bits: Int32Array, index: number): boolean {
  return (bits[index >>> 5] & (1 << index)) !== 0;
}

function add(bits: Int32Array, index: number): void {
  bits[index >>> 5] |= 1 << index;
}

function widened(bits: Int32Array, size: number): Int32Array {
  const wider = new Int32Array(Math.ceil(size / 32) + 1);
  wider.set(bits);
  return wider;
}

/**
 * The greedy rule in linear time. Rows below m and magnitudes below d are taken, so only the rows
 * m..n - d can hold a lower queen; failing those, Lemma 2 gives the row of the upper one.
 */
export class Board {
  /** The next column to get a queen. */
  n = 0;
  /** The least unused row. */
  m = 0;
  /** The least unused magnitude. */
  d = 1;
  /** The least unused upper diagonal, which is U(n - 1) + 1 past the origin. */
  private diagonal = 0;
  private capacity = 0;
  private rows: Int32Array = new Int32Array(0);
  private magnitudes: Int32Array = new Int32Array(0);
  private antidiagonals: Int32Array = new Int32Array(0);

  /** The board grows as it must. Saying how many columns will be placed saves the copying. */
  constructor(columns = 1024) {
    this.reserve(columns);
  }

  /** Places the queen of column n and returns its row. */
  place(): number {
    const n = this.n;
    if (n === this.capacity) {
      this.reserve(Math.max(n + 1, Math.min(2 * n, MAX_BOARD_COLUMNS)));
    }
    const { rows, magnitudes, antidiagonals } = this;
    const top = n - this.d;
    let y = this.m;
    while (y <= top && (has(rows, y) || has(magnitudes, n - y) || has(antidiagonals, n + y))) y++;
    if (y <= top) {
      add(magnitudes, n - y);
      while (has(magnitudes, this.d)) this.d++;
    } else {
      y = n + this.diagonal++;
    }
    add(rows, y);
    add(antidiagonals, n + y);
    while (has(rows, this.m)) this.m++;
    this.n = n + 1;
    return y;
  }

  private reserve(columns: number): void {
    if (columns > MAX_BOARD_COLUMNS) {
      throw new InputError(`the board holds at most ${MAX_BOARD_COLUMNS} columns`);
    }
    this.capacity = columns;
    this.rows = widened(this.rows, 2 * columns);
    this.magnitudes = widened(this.magnitudes, columns);
    this.antidiagonals = widened(this.antidiagonals, 3 * columns);
  }
}

/** q(0)..q(count - 1). */
export function boardRows(count: number): Int32Array {
  const board = new Board(count);
  const rows = new Int32Array(count);
  for (let n = 0; n < count; n++) rows[n] = board.place();
  return rows;
}
