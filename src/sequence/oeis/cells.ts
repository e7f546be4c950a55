// Cuts the lines that hold terms into cells.
import { CsvError, parse } from "csv-parse/sync";
import { bareTerm, fault, isBare, plainCell } from "./number.ts";
import type { Line, Sheet } from "./sheet.ts";

export interface Row {
  number: number;
  cells: string[];
}

export interface Cells {
  rows: Row[];
  /** The cells of the last heading. */
  header: string[];
  /** What separates the cells, or " " for any white space. */
  separator: string;
}

/** The first of tab, semicolon, bar and comma that half of these lines have. */
function separatorOf(sample: string[]): string {
  // Quoted text and the commas of " 14,200" separate nothing. A b-file may mix tabs with spaces.
  const texts = sample.map((text) => text.trim().replace(/"[^"]*"| \d+(?:,\d{3})+(?!\S)/g, " x"));
  const marks = texts.some((text) => /^[^\s,;|]+ +[^\s,;|]+$/.test(text)) ? ";|," : "\t;|,";
  const lines = (mark: string): number => texts.filter((text) => text.includes(mark)).length;
  return [...marks].find((mark) => 2 * lines(mark) >= texts.length) ?? " ";
}

/** The spaces in "N= 9", "[ 9]" and "Board size" separate nothing. */
const wordsOf = (text: string): string[] =>
  text.replace(/(?<=\p{L}=|[([]) +|"/gu, "").match(/board size|\S+/gi) ?? [];

function cut(lines: Line[], delimiter: string): Row[] {
  const row = (number: number, cells: string[]): Row => ({ number, cells: cells.map(plainCell) });
  if (delimiter === " ") return lines.map(({ number, text }) => row(number, wordsOf(text)));
  // A quotation mark that is a whole cell says "ditto", and opens nothing.
  const ditto = new RegExp(`^((?:[^"]*[${delimiter}])? *)" *(?=[${delimiter}][^"]*$|$)`);
  const texts = lines.map(({ text }) =>
    text.includes('"') ? text.replace(ditto, "$1\u3003") : text,
  );
  const relaxed = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== "\t" };
  let records: string[][];
  try {
    records = parse(texts.join("\n"), { ...relaxed, delimiter, record_delimiter: "\n" });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const odd = texts.findIndex((text) => text.split('"').length % 2 === 0);
    throw fault(lines[Math.max(odd, 0)].number, "its quotation marks do not match");
  }
  let at = 0;
  return records.map((cells) => {
    const { number } = lines[at];
    const long = cells.filter((cell) => cell.includes("\n"));
    const parts = long.flatMap((cell) => cell.split("\n").flatMap((line) => line.split(delimiter)));
    if (parts.some((part) => isBare(bareTerm(plainCell(part)))))
      throw fault(number, "a quotation mark opens a cell that runs over lines with numbers");
    at += long.join().split("\n").length;
    return row(number, cells);
  });
}

export function cellsOf({ headings, body, enclosed }: Sheet): Cells {
  const lines = [...body];
  const strip = (at: number, marks: RegExp): void => {
    lines[at] = { ...lines[at], text: lines[at].text.replace(marks, "") };
  };
  if (enclosed) strip(0, /^ *[[{(]/);
  strip(lines.length - 1, /(?:\.\.\.|\u2026|(?<=\d)\.|[\]})];?){1,2} *$/);
  const separator = separatorOf(lines.slice(0, 20).map(({ text }) => text));
  const mixed = lines.find(({ text }) => /^(?=.*\d,\d{3}\b)(?=.*\d, +-?\d)[^"\p{L}]*$/u.test(text));
  if (separator === "," && mixed)
    throw fault(mixed.number, "some of its commas may mark thousands; take those out");
  const rows = cut(lines, separator);
  // A title is free to leave a quotation mark open.
  const above = headings.slice(-1).filter(({ text }) => text.split('"').length % 2 === 1);
  const names = cut(above, separator)[0]?.cells ?? [];
  // Between spaces, "CPU time" and "Time (s)" are one name each if that makes the header fit.
  const wide = [/\s{2,}|\t/, /\s+(?![\s([])/].map((gap) => above[0]?.text.trim().split(gap) ?? []);
  const fitting = [names, ...wide].find(({ length }) => length === rows[0].cells.length);
  return { rows, header: (separator === " " && fitting) || names, separator };
}
