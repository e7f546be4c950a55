// Reads somebody's file in one way only. docs/guide/oeis.md has the rules. What could be read in two
// ways is refused, and no true value is within reach but the first.
import { brief, quoted } from "../../../errors.ts";
import type { Sequence } from "../sequences.ts";
import { type Cells, cellsOf, trimmed, unbracket } from "./cells.ts";
import { type Grid, readGrid } from "./grid.ts";
import { type Line, readLines } from "./lines.ts";
import { fault, wholeNumber } from "./number.ts";
import { OTHER_SHAPES, readTable } from "./table.ts";

export const SHAPES = ["list", "table", "pairs", "grid"] as const;
/** The columns of the terms and of the indices are named by header or by number. */
export type ReadOptions = { column?: string; index?: string; shape?: (typeof SHAPES)[number] };
/** `opening` is the sequence's first term or, for a grid, the value at the origin. */
export type Given = ReadOptions & Sequence & { opening: bigint };

/** A term, with its index if the file gives one. A pair (a, b) has the index a. */
export type Entry = { line: number; index?: bigint; term: bigint };
/** The columns that were read, and any others that hold digits, count from 1. A list has none. */
export type Table = {
  entries: Entry[];
  columns: { index?: number; terms?: number; unread?: number[] };
};
type Contents = { terms: Table } | { pairs: Entry[] } | { grid: Grid };
/** The lines that were passed over: titles and a header, and comments that hold digits. */
export type PassedOver = { headings: number[]; comments?: number[] };

/** Whether the cells make one line, one column, or lines that each run on into the next. */
function isList({ rows, header, separator }: Cells, { grid }: Given): boolean {
  const [{ number, cells }] = rows;
  const [end, count] = [cells.findLastIndex(Boolean), trimmed(cells).length];
  if (header.filter(Boolean).length > 1 && header.findLastIndex(Boolean) >= end) return false;
  if (rows.length === 1 && count === 2 && !/\s/.test(separator))
    throw fault(
      number,
      "these may be two terms or an index and a term; give --shape list or table",
    );
  const isEven = rows.every((row) => row.cells[end] && trimmed(row.cells).length === count);
  if (count < 3 || rows.length === 1) return count !== 2 && isEven;
  // Lines of one length may as well be a grid, or a table with an empty column.
  const counts = rows.every((row, i) => Number(row.cells[0]) === Number(cells[0]) + i);
  const isAlike = (grid && isEven) || (counts && rows[1].cells.length === cells.length);
  return !isAlike && rows.slice(0, -1).every((row) => row.cells.at(-2) && !row.cells.at(-1));
}

function contentsOf(data: Line[], headings: Line[], given: Given): Contents {
  const { shape = (given.column ?? given.index) === undefined ? undefined : "table" } = given;
  const { lines, isNested } = unbracket(data);
  if (shape === "grid") return { grid: readGrid(lines, given.opening) };
  const table = cellsOf(lines, headings);
  if (shape ? shape === "list" : !isNested && isList(table, given)) {
    const mixed = lines.find(({ text }) => /\d,\d{3}\b/.test(text) && /\d, +-?\d/.test(text));
    if (mixed) throw fault(mixed.number, "some of its commas may mark thousands; take those out");
    const entries = table.rows.flatMap(({ number: line, cells }) =>
      trimmed(cells).map((cell) => ({ line, term: wholeNumber(cell, line, table.separator) })),
    );
    return { terms: { entries, columns: {} } };
  }
  // Indices count up. Pairs whose first halves do not are a game's squares.
  const terms = readTable(table, given);
  const due = (i: number): bigint => (terms.entries[0].index ?? 0n) + BigInt(i);
  const at = terms.entries.findIndex(({ index }, i) => index !== undefined && index !== due(i));
  if (at < 0) return { terms };
  if (shape ? shape === "pairs" : isNested) return { pairs: terms.entries };
  const { line, index = 0n } = terms.entries[at];
  const cause = `the index is ${brief(index)}, where ${brief(due(at))} should come next`;
  throw fault(line, `${cause}; if it is none, give --index, ${OTHER_SHAPES}`);
}

function beginsAtStart(file: Contents, { first, opening }: Given): boolean {
  if ("grid" in file) return file.grid.left === 0 && file.grid.rows.some(({ row }) => row === 0);
  const [{ index, term }] = "pairs" in file ? file.pairs : file.terms.entries;
  return index === undefined ? term === opening : index === first;
}

/** Every line with a digit is read, or is named as passed over, or is refused. */
export function readFile(text: string, given: Given): Contents & PassedOver {
  const { headings, data, comments } = readLines(text);
  const contents = contentsOf(data, headings, given);
  const title = headings.findLast(({ text }) => /\p{Nd}/u.test(text.replace(/\bA\d{6}\b/g, "")));
  if (title && !beginsAtStart(contents, given)) {
    const cause = `${quoted(title.text)} has digits, and the first term does not follow it`;
    throw fault(title.number, `${cause}; if it is a title, put # before it`);
  }
  const numbers = headings.map(({ number }) => number);
  return { ...contents, headings: numbers, ...(comments.length > 0 && { comments }) };
}
