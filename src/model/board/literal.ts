// The greedy rule word for word. It leans on no lemma, and so is the yardstick for the faster engines.

/** The time is quadratic: this many columns try about six billion squares. */
export const MAX_RULE_COLUMNS = 100_000;

export type Line = "row" | "diagonal" | "antidiagonal";

/** A queen that attacks a square, and the line that they share. */
export interface Attacker {
  column: number;
  row: number;
  line: Line;
}

/** Gives each column in turn a queen in the lowest row that no earlier queen attacks. */
export class LiteralBoard {
  /** The row of each queen placed so far. */
  readonly rows: number[] = [];
  /** The column of the queen on each line, or Infinity. Each is long enough for the next column. */
  private readonly onRow: number[] = [];
  private readonly onDiagonal: number[] = [];
  private readonly onAntidiagonal: number[] = [];

  /** Places the queen of the next column and returns its row. */
  place(): number {
    const { onRow, onDiagonal, onAntidiagonal } = this;
    const x = this.rows.length;
    // The x earlier queens attack at most 3x squares of the column, so y <= 3x and no line is past 4x.
    while (onRow.length <= 4 * x) {
      for (const lines of [onRow, onDiagonal, onAntidiagonal]) lines.push(Infinity);
    }
    let y = 0;
    while (onRow[y] < x || onDiagonal[diagonal(x, y)] < x || onAntidiagonal[x + y] < x) y++;
    onRow[y] = x;
    onDiagonal[diagonal(x, y)] = x;
    onAntidiagonal[x + y] = x;
    this.rows.push(y);
    return y;
  }

  /** The queens placed so far that attack a square from an earlier column: at most one per line. */
  attackers(x: number, y: number): Attacker[] {
    const holders: [Line, number][] = [
      ["row", this.onRow[y]],
      ["diagonal", this.onDiagonal[diagonal(x, y)]],
      ["antidiagonal", this.onAntidiagonal[x + y]],
    ];
    return holders
      .filter(([, column]) => column < x)
      .map(([line, column]) => ({ column, row: this.rows[column], line }));
  }
}

/** Numbers the diagonals y - x = 0, -1, 1, -2, ... as 0, 1, 2, 3, .... */
function diagonal(x: number, y: number): number {
  return y >= x ? 2 * (y - x) : 2 * (x - y) - 1;
}
