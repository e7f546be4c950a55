// The queen on any line of the board. docs/proofs/rule.md shows where each line's queen can stand.
import { abs } from "../../numbers/integers.ts";
import { firstChild, parent, zeckendorf } from "../../numbers/zeckendorf.ts";
import { requireCoordinate, type Square } from "../board/square.ts";
import { type Automaton, greatestOffset, rowsAlong } from "./automaton.ts";

/** The states on the way from column 0 along these digits, state 0 first. */
export function statesAlong(automaton: Automaton, digits: number[]): number[] {
  const states = [0];
  for (const digit of digits) states.push(automaton[states[states.length - 1]].children[digit]);
  return states;
}

/** Moves a path of states, from state 0 down to a column, on to the next column. */
export function moveOn(automaton: Automaton, path: number[]): void {
  let level = path.length - 1;
  while (level > 0 && path[level] === automaton[path[level - 1]].children.at(-1)) level--;
  // Column 0 is its own first child, so the path can always begin one level higher.
  if (level === 0) {
    path.unshift(0);
    level = 1;
  }
  path[level] = automaton[path[level - 1]].children[1];
  while (++level < path.length) path[level] = automaton[path[level - 1]].children[0];
}

/** The queens of `count` consecutive columns, for little more than the price of one. */
export function queensFrom(automaton: Automaton, first: bigint, count: number): Square[] {
  const path = statesAlong(automaton, zeckendorf(first));
  const run = Array.from({ length: count }, (_, i) => {
    if (i > 0) moveOn(automaton, path);
    return automaton[path[path.length - 1]];
  });
  const base = { U: firstChild(first), L: parent(first) };
  return rowsAlong(run).map((above, i) => {
    return { column: first + BigInt(i), row: base[run[i].side] + BigInt(above) };
  });
}

/** The columns from the first up to, but without, the second. */
type Span = [bigint, bigint];

/** The numbers within B + 1 of n. */
function around(automaton: Automaton, n: bigint): Span {
  const margin = BigInt(greatestOffset(automaton) + 1);
  return [n > margin ? n - margin : 0n, n + margin + 1n];
}

function children([first, end]: Span): Span {
  return [firstChild(first), firstChild(end)];
}

function parents([first, end]: Span): Span {
  return [parent(first), parent(end - 1n) + 1n];
}

/** Row = slope * column + intercept is a row for the slope 0, a diagonal for 1 and an antidiagonal for -1. */
export type Slope = -1n | 0n | 1n;

/** Where the queen of a line can stand. */
function* spansFor(automaton: Automaton, slope: Slope, intercept: bigint): Generator<Span> {
  const near = around(automaton, abs(intercept));
  if (slope === 0n) {
    // The row of a column x is near s(x) if it is upper, and near p(x) if it is lower.
    yield parents(near);
    yield children(near);
  } else if (slope === 1n) {
    // Its diagonal is near p(x), or near -p(p(x)).
    yield intercept < 0n ? children(children(near)) : children(near);
  } else {
    // Its antidiagonal is near s(s(x)), or near s(s(p(x))).
    const upper = parents(parents(near));
    yield upper;
    yield children(upper);
  }
}

/** In a verified automaton, only an antidiagonal can be without a queen. */
export function queenOnLine(
  automaton: Automaton,
  slope: Slope,
  intercept: bigint,
): Square | undefined {
  for (const [first, end] of spansFor(automaton, slope, intercept)) {
    const queens = queensFrom(automaton, first, Number(end - first));
    const queen = queens.find(({ column, row }) => row - slope * column === intercept);
    if (queen) return queen;
  }
  return undefined;
}

export function queenInColumn(automaton: Automaton, column: bigint): Square {
  requireCoordinate("the column", column);
  return queensFrom(automaton, column, 1)[0];
}

export function queenInRow(automaton: Automaton, row: bigint): Square {
  requireCoordinate("the row", row);
  return queenOnLine(automaton, 0n, row) as Square;
}
