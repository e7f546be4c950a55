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

function queensIn(automaton: Automaton, [first, end]: Span): Square[] {
  return queensFrom(automaton, first, Number(end - first));
}

export function queenInColumn(automaton: Automaton, column: bigint): Square {
  requireCoordinate("the column", column);
  return queensFrom(automaton, column, 1)[0];
}

/** Every row of a verified automaton has a queen. Its column x has s(x) or p(x) near the row. */
export function queenInRow(automaton: Automaton, y: bigint): Square {
  requireCoordinate("the row", y);
  const near = around(automaton, y);
  const find = (span: Span): Square | undefined =>
    queensIn(automaton, span).find(({ row }) => row === y);
  return (find(parents(near)) ?? find(children(near))) as Square;
}

/** So has each diagonal d = row - column: an upper x has d near p(x), a lower one -d near p(p(x)). */
export function queenOnDiagonal(automaton: Automaton, d: bigint): Square {
  const upper = children(around(automaton, abs(d)));
  const near = queensIn(automaton, d < 0n ? children(upper) : upper);
  return near.find(({ column, row }) => row - column === d) as Square;
}

/** A queen with row + column = t: an upper one in column y, or a lower one in a child, has t near s(s(y)). */
export function queenOnAntidiagonal(automaton: Automaton, t: bigint): Square | undefined {
  const upper = parents(parents(around(automaton, t)));
  const find = (span: Span): Square | undefined =>
    queensIn(automaton, span).find(({ column, row }) => row + column === t);
  return find(upper) ?? find(children(upper));
}
