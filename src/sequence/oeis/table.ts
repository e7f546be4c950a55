// Reads a sheet as terms with consecutive indices. docs/guide/oeis.md has the rules. No true value is
// within reach here, and what could be read in two ways is refused.
import { InputError } from "../../errors.ts";
import type { Cells } from "./cells.ts";
import {
  bareIndex,
  bareTerm,
  brief,
  fault,
  isBare,
  LONGEST,
  quoted,
  wholeNumber,
} from "./number.ts";
import type { Sequence } from "./sequences.ts";
import type { Sheet } from "./sheet.ts";

export interface Table {
  terms: bigint[];
  /** The line of each term. */
  lines: number[];
  /** The index of the first term, if the file gives indices. The others follow on from it. */
  first?: bigint;
  /** The columns that were read, and any others that hold digits, from 1. A list has none. */
  columns: { index?: number; terms?: number; unread?: number[] };
}

/** What the user has said of the table, and what the sequence says of its indices. */
export interface Given extends Pick<Sequence, "first" | "indexedBy"> {
  /** The columns of the terms and of the indices, by header or by number. */
  column?: string;
  index?: string;
  shape?: string;
}

/** A column, counted from 0, and its cells from top to bottom. A short line has none in it. */
type Column = { at: number; name: string; cells: string[] };

/** The differences between the first 100 numbers, without their decimals or the day of a date. */
function steps({ cells }: Column): bigint[] {
  const digits = (cell: string): string =>
    bareIndex(brief(cell, LONGEST)).replace(/\D\d\d?$|\D/g, "");
  const values = cells.slice(0, 100).map((cell) => BigInt(digits(cell)));
  return values.slice(1).map((value, i) => value - values[i]);
}

const isConsecutive = (column: Column): boolean => steps(column).every((step) => step === 1n);
const risesEvenly = (column: Column): boolean =>
  steps(column).every((d, _, [e]) => d > 0 && d === e);

/** A few steps may be amiss, so that a damaged index is refused and not passed over. */
function countsUp(column: Column): boolean {
  const all = steps(column);
  return 3 * all.filter((step) => step === 1n).length > 2 * all.length;
}

/** Such as "2", "q=2", "2*" or "2 (slow)", but no date, and no time such as "0.2s". */
const mayBeTerm = (cell: string): boolean =>
  isBare(bareTerm(cell)) || /^\W*\d+\b(?![-.:/]\d)/.test(cell);

const INDEX = /^(?:n|index|(?:board )?size):?$/i;
const AXIS = { column: /^(?:col|[cxik]$)/i, row: /^(?:row|[ryik]$)/i, neither: /^[ik]$/i };

/** Those that their header calls indices, the surest first. */
const calledIndex = (all: Column[], { indexedBy }: Given): Column[] =>
  [INDEX, AXIS[indexedBy ?? "neither"]].flatMap((it) => all.filter(({ name }) => it.test(name)));

/** Those that hold digits in half of the lines or, if they have a name, a number in any. */
function columnsOf({ rows, header, separator }: Cells): Column[] {
  // Between spaces, names of several words would stand over the wrong columns.
  const fits = separator !== " " || rows.some(({ cells }) => cells.length === header.length);
  const all: Column[] = [];
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) {
      all[at] ??= { at, name: ((fits || at < 2) && header[at]) || "", cells: [] };
      all[at].cells.push(cell);
    }
  }
  return all.filter(
    ({ name, cells }) =>
      2 * cells.filter((cell) => /\d/.test(cell) || isBare(cell)).length >= rows.length ||
      (name && cells.some(mayBeTerm)),
  );
}

function unclear(columns: Column[], advice: string): InputError {
  const names = columns.map(({ at, name }) => `${at + 1}${name && ` (${quoted(name)})`}`);
  return new InputError(
    `there are numbers in the columns ${brief(names.join(", "), 99)}; ${advice}`,
  );
}

function find({ header }: Cells, all: Column[], asked: string): Column {
  // Too few names would stand over the wrong columns.
  const sure = header[all[all.length - 1].at] ? all : [];
  const [column, twin] = /^\d+$/.test(asked)
    ? all.filter(({ at }) => at + 1 === Number(asked))
    : sure.filter(({ name }) => name.toLowerCase() === asked.trim().toLowerCase());
  if (!column || twin) throw unclear(all, `no column is surely ${quoted(asked)}; give a number`);
  return column;
}

/** The indices beside terms that the user has named: by their header, or else by their look. */
function indexBeside(terms: Column, all: Column[], given: Given): Column | undefined {
  const [left, right] = [all.slice(0, all.indexOf(terms)), all.slice(all.indexOf(terms) + 1)];
  const [index, ...rivals] =
    [
      calledIndex([...left, ...right], given),
      left.filter(countsUp),
      left.slice(0, 1).filter((first) => !first.name || risesEvenly(first)),
      right.filter(countsUp),
    ].find(({ length }) => length > 0) ?? [];
  if (rivals.every(({ cells }) => cells[0] === index.cells[0])) return index;
  throw unclear([index, ...rivals], "name that of the indices with --index");
}

/** The terms and the indices, where the header or the usual order leaves one choice. */
function evident(table: Cells, all: Column[], given: Given, index?: Column): Column[] {
  // Some programs add a column of their own that numbers the lines, with no name.
  const numbered = all[2]?.name && !all[0].name && all[1].name && countsUp(all[1]);
  const columns = all.slice(numbered ? 1 : 0);
  const lead = index ?? calledIndex(columns, given)[0] ?? columns[0];
  const [terms, ...later] = columns.filter((it) => it !== lead && it.cells.some(mayBeTerm));
  if (!terms) {
    const counts =
      isConsecutive(lead) && (calledIndex([lead], given)[0] || lead.cells[9] || all[1]);
    if (!counts && !index) return [lead, ...columns.filter((it) => it !== lead && countsUp(it))];
    throw new InputError("its numbers count up by 1, like indices; there are no terms beside them");
  }
  // After the terms, cells such as "12 ms" are remarks. Before them, an empty column may be the one meant.
  const isRival = ({ name, cells }: Column): boolean =>
    cells.some((cell) => isBare(cell) || (name && /^\W*\d+[^\w%]*$/.test(cell)));
  const isBlank = (at: number): boolean =>
    table.separator !== " " && !table.rows.some(({ cells }) => /\w/.test(cells[at] ?? ""));
  const blank = table.header.some(
    (name, at) => name && at > lead.at && at < terms.at && isBlank(at),
  );
  if (!blank && !later.some(isRival)) return [terms, lead];
  const advice = "name that of the terms with --column, or give --shape list or --shape pairs";
  throw unclear(columns, blank ? `one between them is empty; ${advice}` : advice);
}

/** Between an index and its term, these say something other than "is". */
const NOT_EQUAL = /[!<~\u2248\u2260-\u2265]|(?<![-=])>|\/=|\bnot\b|n['\u2019]t\b/i;

/** What stands around a line's index, and between it and the term, other than notes. */
function frameOf(cells: string[], index: number, terms: number, separator: string): string {
  const between = cells.slice(index + 1, terms).filter((cell) => !/\d/.test(cell));
  const said = between.filter(
    (cell) => separator === " " || /^[^\p{L}]*[=<>~\u2248-\u2265]$/u.test(cell),
  );
  const marks = said.filter((cell) => !/^\p{L}+:?$/u.test(cell) || /^(?:is|not)$/i.test(cell));
  return [
    (cells[index] ?? "").replace(/[-+\u2212]?\d(?:.*\d)?(?:st|nd|rd|th)?/s, "n"),
    ...marks,
  ].join(" ");
}

function readColumns(table: Cells, all: Column[], column: Column, index?: Column): Table {
  const { rows, separator, header } = table;
  const unread = new Set<number>();
  let [first, frame]: [bigint?, string?] = [];
  const terms = rows.map(({ number, cells }, i) => {
    for (const [at, cell] of cells.entries()) {
      if (at === column.at || at === index?.at || !/\d/.test(cell)) continue;
      if (/^\W?\d/.test(cell) && !header[at] && !all.some((other) => other.at === at))
        throw fault(number, "it has more numbers than the other lines");
      unread.add(at + 1);
    }
    if (index) {
      const found = wholeNumber(bareIndex(cells[index.at] ?? ""), number, separator);
      first ??= found;
      const due = first + BigInt(i);
      if (found !== due) {
        const advice = `if column ${index.at + 1} holds no indices, give --index, or --shape pairs for pairs (a, b)`;
        throw fault(
          number,
          `the index is ${brief(found)}, where ${brief(due)} should come next; ${advice}`,
        );
      }
      const own = frameOf(cells, index.at, column.at, separator);
      frame ??= own;
      if (own !== frame || NOT_EQUAL.test(own))
        throw fault(
          number,
          `${quoted(cells.join(" "))} does not plainly give an index and its term`,
        );
    }
    return wholeNumber(bareTerm(cells[column.at] ?? ""), number, separator);
  });
  const others = [...unread].sort((a, b) => a - b);
  const columns = { index: index && index.at + 1, terms: column.at + 1, unread: others };
  return { terms, lines: rows.map(({ number }) => number), first, columns };
}

/** Where a term could stand before the first, a damaged line of terms must not pass for a heading. */
function requireHeadings({ headings }: Sheet, all: Column[], first: bigint): void {
  const shape = (cell: string): string => cell.replace(/-?\d+/g, "0");
  const twin = all.some(({ name, cells }) => /\d/.test(name) && shape(name) === shape(cells[0]));
  const before = new RegExp(`(?<![\\d.:/-])${first - 1n}(?![.:/-]?\\d)`);
  const numeric = headings.slice(headings.findLastIndex(({ text }) => !/\d/.test(text)) + 1);
  const suspect = twin ? headings.at(-1) : numeric.find(({ text }) => before.test(text));
  const cause = "this is neither a header nor an index and a term; if a title, put # before it";
  if (suspect) throw fault(suspect.number, cause);
}

/** Whether the cells are terms to be read across. */
function isList(
  sheet: Sheet,
  { rows, header, separator }: Cells,
  all: Column[],
  asked: boolean,
): boolean {
  if (!all[0].cells.some(isBare)) return rows.length === 1 && all.length > 2 && !asked;
  // Antidiagonals are printed as a triangle.
  if (rows.length > 2 && rows.every(({ cells }, i) => cells.length === i + 1)) return true;
  if (rows.length > 4 && all.some(isConsecutive)) return false;
  const headed =
    all.slice(1).every(({ name }) => name) && header.length <= rows[0].cells.length + 1;
  if (rows.length === 1 && all.length === 2 && !headed && !asked && !/\s/.test(separator))
    throw fault(
      rows[0].number,
      "these may be two terms or an index and a term; give --shape list or table",
    );
  const ends = rows.map(({ cells }) => cells[cells.length - 1]);
  const runsOn = ends.length > 1 && isBare(ends.pop() as string) && !ends.some(Boolean);
  if (sheet.enclosed || runsOn) return !(asked && headed);
  if (headed || all.length < 3) return false;
  return rows.length === 1 || !(asked || (countsUp(all[0]) && all.every(({ cells }) => cells[1])));
}

function readList({ rows, separator }: Cells): Table {
  // A line may begin or end with a separator, but a gap inside it is a lost term.
  const terms = rows.map(({ number, cells }) => {
    const inner = cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
    return inner.map((cell) => wholeNumber(cell, number, separator));
  });
  const lines = terms.flatMap((line, i) => line.map(() => rows[i].number));
  return { terms: terms.flat(), lines, columns: {} };
}

export function readTable(sheet: Sheet, table: Cells, given: Given): Table {
  const { column, index, shape } = given;
  const asked = column !== undefined || index !== undefined;
  // Lines of more than 1000 cells are a list, whatever they hold.
  const all = table.rows.some(({ cells }) => cells.length > 1000) ? [] : columnsOf(table);
  if (all.length === 0 || (shape ? shape === "list" : isList(sheet, table, all, asked))) {
    if (!asked && shape !== "table") return readList(table);
    throw new InputError("it reads as one list; leave out --column and --index, or add a header");
  }
  const named = index === undefined ? undefined : find(table, all, index);
  const terms = column === undefined ? undefined : find(table, all, column);
  if (named && named === terms) throw new InputError("--column and --index name the same column");
  const chosen = terms
    ? [terms, named ?? indexBeside(terms, all, given)]
    : evident(table, all, given, named);
  const read = readColumns(table, all, chosen[0] as Column, chosen[1]);
  if (read.first !== undefined && read.first > given.first) requireHeadings(sheet, all, read.first);
  return read;
}
