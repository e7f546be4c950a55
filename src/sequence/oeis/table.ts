// Finds the terms in somebody's b-file, spreadsheet or pasted list. docs/guide/oeis.md has the rules.
import { InputError } from "../../errors.ts";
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
import { readSheet, type Sheet } from "./sheet.ts";

export interface Table {
  terms: bigint[];
  /** The line of each term. */
  lines: number[];
  /** The index of the first term, if the file gives indices. The others follow on from it. */
  first?: bigint;
  /** The columns that were read, and any others that hold digits, from 1. A list has none. */
  columns: { index?: number; terms?: number; unread?: number[] };
  /** The lines that were passed over as a title or a header. */
  headings: number[];
}

/** A column, counted from 0, with its cells in the first 100 lines. */
type Column = { at: number; name: string; cells: string[] };

/** The differences between successive numbers, without their decimals or the day of a date. */
function steps(cells: string[]): bigint[] {
  const values = cells.map((cell) => bareIndex(brief(cell, LONGEST)).replace(/\D\d\d?$|\D/g, ""));
  return values.slice(1).map((value, i) => BigInt(value) - BigInt(values[i]));
}

const isEven = (cells: string[]): boolean => steps(cells).every((d, _, [e]) => d > 0 && d === e);
const byOnes = (cells: string[]): number => steps(cells).filter((d) => d === 1n).length;
const isConsecutive = (cells: string[]): boolean => byOnes(cells) === cells.length - 1;
const countsUp = ({ cells }: Column): boolean => 3 * byOnes(cells) > 2 * (cells.length - 1);
const isCalledIndex = ({ name }: Column): boolean => /^(?:n|index|(?:board )?size):?$/i.test(name);
/** How much a column looks like indices, or 0 for not at all. */
const indexRank = (column: Column): number => +isCalledIndex(column) + 2 * +countsUp(column);
const isHeaded = (columns: Column[]): boolean => columns.slice(1).every(({ name }) => name);

/** Whether the cells are terms to be read across. `asked` says that the user has named a column. */
function isList(sheet: Sheet, columns: Column[], asked: boolean): boolean {
  const { lines, header, separator, enclosed } = sheet;
  if (!columns[0].cells.some(isBare)) return lines.length === 1 && columns.length > 2 && !asked;
  if (lines.length > 4 && columns.some(({ cells }) => isConsecutive(cells))) return false;
  const headed = isHeaded(columns) && header.length <= lines[0].cells.length + 1;
  const ends = lines.map(({ cells }) => cells[cells.length - 1]);
  const runsOn = ends.length > 1 && isBare(ends.pop() as string) && !ends.some(Boolean);
  if (enclosed || runsOn) return !(asked && headed);
  if (headed) return false;
  if (lines.length === 1) return columns.length > 2 || !(asked || /\s/.test(separator));
  const indexed = countsUp(columns[0]) && columns.every(({ cells }) => cells[1]);
  return columns.length > 2 && !indexed && !asked;
}

function readList({ lines, separator, headings }: Sheet): Table {
  // A line may begin or end with a separator, but a gap inside it is a lost term.
  const rows = lines.map(({ number, cells }) => {
    const inner = cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
    return inner.map((cell) => wholeNumber(cell, number, separator));
  });
  const numbers = rows.flatMap((row, i) => row.map(() => lines[i].number));
  return { terms: rows.flat(), lines: numbers, columns: {}, headings };
}

function unclear(columns: Column[], advice: string): InputError {
  const names = columns.map(({ at, name }) => `${at + 1}${name && ` (${quoted(name)})`}`);
  return new InputError(`there are numbers in the columns ${brief(names.join(", "), 99)}${advice}`);
}

/** The column of the terms that the user has named, and that of the indices. */
function named({ lines, header, separator }: Sheet, all: Column[], asked: string): Column[] {
  // Too few names, or names with spaces in them, would stand over the wrong columns.
  const fits = separator !== " " || lines.some(({ cells }) => cells.length === header.length);
  const sure = all.filter(({ at }) => all[all.length - 1].name && (fits || at < 2));
  const [terms, twin] = /^\d+$/.test(asked)
    ? all.filter(({ at }) => at + 1 === Number(asked))
    : sure.filter(({ name }) => name.toLowerCase() === asked.trim().toLowerCase());
  if (!terms || twin) throw unclear(all, `; no column is surely ${quoted(asked)}; give a number`);
  const [left, right] = [all.slice(0, all.indexOf(terms)), all.slice(all.indexOf(terms) + 1)];
  const [first] = left.slice(0, 1).filter(({ name, cells }) => !name || isEven(cells));
  return [terms, left.findLast(indexRank) ?? right.find(indexRank) ?? first];
}

/** The column of the terms, and that of the indices, where only one choice makes sense. */
function evident(all: Column[]): Column[] {
  // After bare numbers, cells such as "0.2s" and "run 3" are remarks.
  const bare = all.filter(({ cells }) => 2 * cells.filter(isBare).length >= cells.length);
  const remarks = all[0] === bare[0] && (bare[1] || !isBare(bareTerm(all[1]?.cells[0] ?? "")));
  const columns = remarks ? bare : all;
  // Some programs add a column of their own that numbers the lines, with no name.
  const numbered = columns[2] && !columns[0].name && isHeaded(columns) && countsUp(columns[1]);
  const [left, right, third] = columns.slice(numbered ? 1 : 0);
  if (third)
    throw unclear(columns, "; name that of the terms with --column, or put a list on one line");
  if (right)
    return right.name && indexRank(right) > indexRank(left) ? [left, right] : [right, left];
  if (isConsecutive(left.cells) && (isCalledIndex(left) || left.cells.length > 9 || all[1]))
    throw new InputError("its numbers count up by 1, like indices; there are no terms beside them");
  return [left, ...all.slice(1).filter(indexRank)];
}

function readColumns(sheet: Sheet, all: Column[], [column, index]: Column[], least: bigint): Table {
  const { lines, separator, headings, header } = sheet;
  const unread = new Set<number>();
  let first: bigint | undefined;
  const terms = lines.map(({ number, cells }, i) => {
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
      if (found !== due)
        throw fault(number, `the index is ${brief(found)}, where ${brief(due)} should come next`);
    }
    return wholeNumber(bareTerm(cells[column.at] ?? ""), number, separator);
  });
  // A damaged first line of terms must not pass for a header.
  const shape = (cell: string): string => cell.replace(/-?\d+/g, "0");
  const twin = all.some(({ name, cells }) => /\d/.test(name) && shape(name) === shape(cells[0]));
  const cause = "this is neither a header nor an index and a term; if a title, put # before it";
  if (twin && (first ?? least) > least) throw fault(headings[headings.length - 1], cause);
  const others = [...unread].sort((a, b) => a - b);
  const columns = { index: index && index.at + 1, terms: column.at + 1, unread: others };
  return { terms, lines: lines.map(({ number }) => number), first, columns, headings };
}

/** `column` names that of the terms, by header or number. `least` is the sequence's first index. */
export function readTable(text: string, column?: string, least = 0n): Table {
  if (column?.trim() === "") throw new InputError("--column needs a name or a number");
  const sheet = readSheet(text);
  const sample = sheet.lines.slice(0, 100).map(({ cells }) => cells);
  const [top, next] = sample.slice(0, 2).map((cells) => cells.filter(isBare));
  if (!column && top.length > 3 && top.length === next?.length && isConsecutive(top))
    throw fault(sheet.lines[0].number, "the indices run across; put each term on its own line");
  // Lines of more than 1000 cells are a list, whatever they hold.
  const width = Math.max(...sample.map((cells) => cells.length));
  const all: Column[] = [];
  for (let at = 0; at < width && width <= 1000; at++) {
    const cells = sample.map((line) => line[at] ?? "");
    const numbers = cells.filter((cell) => /\d/.test(cell) || isBare(cell));
    if (2 * numbers.length >= cells.length) all.push({ at, name: sheet.header[at] ?? "", cells });
  }
  if (all.length > 0 && !isList(sheet, all, Boolean(column)))
    return readColumns(sheet, all, column ? named(sheet, all, column) : evident(all), least);
  if (!column) return readList(sheet);
  throw new InputError("it reads as one list; leave out --column, or add a header");
}
