/**
 * The rule itself: q(0), ..., q(columns - 1), where q(n) is the lowest row in which column n shares
 * no row, diagonal or antidiagonal with an earlier queen.
 */
export function greedyQueens(columns: number): number[] {
  const q: number[] = [];
  const rows = new Set<number>();
  const diagonals = new Set<number>();
  const antidiagonals = new Set<number>();
  for (let x = 0; x < columns; x++) {
    let y = 0;
    while (rows.has(y) || diagonals.has(y - x) || antidiagonals.has(y + x)) y++;
    q.push(y);
    rows.add(y);
    diagonals.add(y - x);
    antidiagonals.add(y + x);
  }
  return q;
}
