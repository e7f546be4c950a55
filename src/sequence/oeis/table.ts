// Finds the terms in somebody's b-file, spreadsheet or pasted list. docs/oeis.md has the rules.
import { InputError } from "../../errors.ts";
import { fault, type Line, looksNumeric, readSheet, type Sheet, wholeNumber } from "./cells.ts";

export interface Table {
  terms: bigint[];
  /** The line of each term. */
  lines: number[];
  /** The index of the first term, if the file gives indices. The others follow on from it. */
  first?: bigint;
  /** The columns that were read, counted from 1. A list has neither. */
  columns: { index?: number; terms?: number };
  /** The lines that were passed over as a title or a header. */
  headings: number[];
}

/** How many lines are looked at to tell the layout. */
const SAMPLE = 100;
/** Longer lines are a list, whatever they hold. */
const MOST_COLUMNS = 1000;

/** Whether most of these cells hold one more than the cell before. */
function countsUp(cells: string[]): boolean {
  const values = cells.map((cell) => cell.replace(/[.,]0{1,2}$/, "").replace(/\D/g, ""));
  const steps = values.slice(1).filter((value, i) => BigInt(value) === BigInt(values[i]) + 1n);
  return 3 * steps.length > 2 * (cells.length - 1);
}

function readList({ lines, separator, headings }: Sheet): Table {
  const table: Table = { terms: [], lines: [], columns: {}, headings };
  for (const { number, cells } of lines) {
    // A line may begin or end with a separator, but a gap inside it is a lost term.
    for (const cell of cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1)) {
      table.terms.push(wholeNumber(cell, number, separator));
      table.lines.push(number);
    }
  }
  return table;
}

/** Reads the terms from one column and the indices from another. Columns count from 0 here. */
function readColumns(sheet: Sheet, used: number[], column: number, indexColumn?: number): Table {
  const { lines, separator, headings, header } = sheet;
  let first: bigint | undefined;
  const terms = lines.map(({ number, cells }, i) => {
    const stray = cells.findIndex(
      (cell, at) => !used.includes(at) && !header[at] && /^\W?\d/.test(cell),
    );
    if (stray >= 0) throw fault(number, "it has more numbers than the other lines");
    if (indexColumn !== undefined) {
      const index = wholeNumber(cells[indexColumn] ?? "", number, separator);
      first ??= index;
      const due = first + BigInt(i);
      if (index !== due)
        throw fault(number, `the index is ${index}, where ${due} should come next`);
    }
    return wholeNumber(cells[column] ?? "", number, separator);
  });
  // A first line of terms with a damaged index looks like a heading.
  if (first !== undefined && first > 0n && used.some((at) => /^-?\d+$/.test(header[at] ?? ""))) {
    const above = headings[headings.length - 1];
    throw fault(
      above,
      "this is neither a header nor an index and a term; if a title, put # before it",
    );
  }
  const columns = {
    index: indexColumn === undefined ? undefined : indexColumn + 1,
    terms: column + 1,
  };
  return { terms, lines: lines.map(({ number }) => number), first, columns, headings };
}

function namedColumn({ header }: Sheet, name: string, width: number): number {
  const named = header.findIndex((cell) => cell.toLowerCase() === name.trim().toLowerCase());
  const column = /^\d+$/.test(name) ? Number(name) - 1 : named;
  if (column >= 0 && column < width) return column;
  throw new InputError(
    `it has no column ${JSON.stringify(name)}; give a name from its header, or a number from 1 to ${width}`,
  );
}

/** A table laid on its side would pass for a list. */
function refuseSideways(lines: Line[]): void {
  const [top, bottom] = lines.map(({ cells }) => cells.filter(looksNumeric));
  if (lines.length === 2 && top.length > 4 && top.length === bottom.length && countsUp(top)) {
    throw fault(lines[0].number, "the indices run across; put each term on a line of its own");
  }
}

/** Whether a separator ends every line but the last, as when a list is wrapped. */
function runsOn(lines: Line[]): boolean {
  const ends = lines.map(({ cells }) => cells[cells.length - 1]);
  return ends.length > 1 && looksNumeric(ends.pop() as string) && !ends.some(Boolean);
}

/** `column` names the column of the terms, by its header or its number from 1. */
export function readTable(text: string, column?: string): Table {
  const sheet = readSheet(text);
  const { lines, header, separator } = sheet;
  if (lines.length === 0) throw new InputError("there are no terms in it");
  const sample = lines.slice(0, SAMPLE);
  refuseSideways(sample);
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  if (width > MOST_COLUMNS || sheet.enclosed || runsOn(lines)) return readList(sheet);
  const down = (at: number): string[] => sample.map(({ cells }) => cells[at] ?? "");
  const numeric = Array.from({ length: width }, (_, at) => at).filter(
    (at) => 2 * down(at).filter(looksNumeric).length >= sample.length,
  );
  if (numeric.length === 0) return readList(sheet);
  const counting = new Set(numeric.filter((at) => countsUp(down(at))));
  const read = (terms: number, index?: number): Table => readColumns(sheet, numeric, terms, index);

  if (column !== undefined) {
    const terms = namedColumn(sheet, column, width);
    const others = [...counting].filter((at) => at !== terms);
    return read(terms, others.findLast((at) => at < terms) ?? others[0]);
  }
  const [left, right] = numeric;
  const headed =
    header.length <= width + 1 && numeric.slice(1).every((at) => header[at]) && header.length > 1;
  if (numeric.length === 1) {
    const table = read(left);
    if (lines.length < 10 || table.terms.some((term, i) => term !== table.terms[0] + BigInt(i)))
      return table;
    throw new InputError(
      "its only numbers count up by 1, like indices; there are no terms beside them",
    );
  }
  if (numeric.length === 2 && (lines.length > 1 || headed || /\s/.test(separator))) {
    // The indices come first, unless only the other column counts up.
    const swapped = headed && counting.has(right) && !counting.has(left);
    return swapped ? read(left, right) : read(right, left);
  }
  const indexed = counting.has(left) && numeric.every((at) => lines[1]?.cells[at]);
  if (!headed && !indexed) return readList(sheet);

  // Some programs add a column of their own that numbers the lines, with no name.
  if (numeric.length === 3 && headed && !header[left] && counting.has(right))
    return read(numeric[2], right);
  const names = numeric.map(
    (at) => `${at + 1}${header[at] ? ` (${JSON.stringify(header[at])})` : ""}`,
  );
  throw new InputError(
    `there are numbers in the columns ${names.slice(0, 10).join(", ")}; name that of the terms ` +
      "with --column, or if this is one list, put it on one line",
  );
}
