// Counts the ways to place n queens on an n by n board, as a sum of independent jobs.
import { requireInteger } from "../../errors.ts";

/** Each further queen costs about seven times the work, so no computer would finish many more. */
export const MAX_SEARCH = 24;

/**
 * The queens on the board's edges: the columns of those in the top and bottom rows, and the rows of
 * those in the left and right columns. A queen in a corner is on two edges.
 */
type Border = [top: number, bottom: number, left: number, right: number];

/** All solutions with one border, which stands for its `weight` rotations and reflections. */
export interface Job {
  n: number;
  border: Border;
  weight: number;
}

type BorderQueen = [row: number, column: number];

function queensOf(n: number, [top, bottom, left, right]: Border): BorderQueen[] {
  return [
    [0, top],
    [n - 1, bottom],
    [left, 0],
    [right, n - 1],
  ];
}

/** Whether two different queens share a line. */
function attacks([r1, c1]: BorderQueen, [r2, c2]: BorderQueen): boolean {
  const [rows, columns] = [Math.abs(r1 - r2), Math.abs(c1 - c2)];
  return rows + columns > 0 && (rows === 0 || columns === 0 || rows === columns);
}

function* borders(n: number): Generator<Border> {
  for (let code = 0; code < n ** 4; code++) {
    const border = [3, 2, 1, 0].map((place) => Math.floor(code / n ** place) % n) as Border;
    const queens = queensOf(n, border);
    if (!queens.some((one) => queens.some((other) => attacks(one, other)))) yield border;
  }
}

/** The border under each of the square's eight symmetries. */
function images(n: number, border: Border): Border[] {
  const last = n - 1;
  const mirrored = ([top, bottom, left, right]: Border): Border => [
    last - top,
    last - bottom,
    right,
    left,
  ];
  const transposed = ([top, bottom, left, right]: Border): Border => [left, right, top, bottom];
  const all = [border];
  while (all.length < 8) all.push((all.length % 2 ? mirrored : transposed)(all[all.length - 1]));
  return all;
}

/** One job for each border up to symmetry, for n >= 1. */
export function jobsFor(n: number): Job[] {
  requireInteger("the size of a board to search", n, 1, MAX_SEARCH);
  const seen = new Set<string>();
  const jobs: Job[] = [];
  for (const border of borders(n)) {
    if (seen.has(String(border))) continue;
    const before = seen.size;
    for (const image of images(n, border)) seen.add(String(image));
    jobs.push({ n, border, weight: seen.size - before });
  }
  return jobs;
}

/** The rows still to fill: the squares that the border leaves open, and the step to the next row. */
const open = new Int32Array(MAX_SEARCH);
const steps = new Int32Array(MAX_SEARCH);

/**
 * The ways to fill the rows from `level` down to level 0. The other arguments have a bit for each
 * column of this level's row: the squares to try, and those attacked along each kind of line.
 */
function search(
  level: number,
  free: number,
  columns: number,
  rising: number,
  falling: number,
): number {
  const step = steps[level];
  const next = open[level - 1];
  let found = 0;
  for (let rest = free; rest !== 0; rest &= rest - 1) {
    const queen = rest & -rest;
    const c = columns | queen;
    const r = (rising | queen) << step;
    const f = (falling | queen) >> step;
    const below = next & ~(c | r | f);
    if (below !== 0) found += level === 1 ? 1 : search(level - 1, below, c, r, f);
  }
  return found;
}

/** The number of solutions that a job stands for. */
export function runJob({ n, border, weight }: Job): bigint {
  const queens = queensOf(n, border);
  const rows = Array.from({ length: n }, (_, row) => row).filter((row) =>
    queens.every(([taken]) => taken !== row),
  );
  for (const [level, row] of rows.entries()) {
    open[level] = (1 << n) - 1;
    for (const [r, c] of queens) {
      const [bit, distance] = [1 << c, Math.abs(row - r)];
      open[level] &= ~(bit | (bit << distance) | (bit >> distance));
    }
    steps[level] = level > 0 ? row - rows[level - 1] : 0;
  }
  if (rows.length === 0) return BigInt(weight);
  // A last row has only one column left.
  if (rows.length === 1) return open[0] === 0 ? 0n : BigInt(weight);
  return BigInt(weight) * BigInt(search(rows.length - 1, open[rows.length - 1], 0, 0, 0));
}

/** The number of solutions, on this thread alone. */
export function countSolutions(n: number): bigint {
  return n === 0 ? 1n : jobsFor(n).reduce((total, job) => total + runJob(job), 0n);
}
