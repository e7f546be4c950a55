// Cuts the lines of data into cells.

import { CsvError, parse } from "csv-parse/sync";
import { quoted } from "../../../errors.ts";
import type { Line } from "./lines.ts";
import { fault, plain } from "./number.ts";

export type Row = { number: number; cells: string[] };
/** `header` has the names of the columns, if there are any. The separator " " is any white space. */
export type Cells = { rows: Row[]; header: string[]; separator: string };

export const DOTS = /(?:[,;]? ?(?:\.\.\.|\u2026)|(?<=\d)\.)[,;]? *$/;

/** Without the empty cells at both ends. One between others is a lost term, and stays. */
export const trimmed = (cells: string[]): string[] =>
  cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);

/** Takes the brackets off a list. Of a list of lists, it makes a line of each inner one. */
export function unbracket(data: Line[]): { lines: Line[]; isNested: boolean } {
  if (!/^[\s"$*`]*[([{](?!\d+[)\]]\W+\d)/.test(data[0].text))
    return { lines: data, isNested: false };
  const groups: Line[][] = [];
  let isOpen = false;
  for (const { number, text: whole } of data) {
    for (const [text] of whole.matchAll(/[()[\]{}]|[^()[\]{}]+/g)) {
      if (/[()[\]{}]/.test(text)) isOpen = "([{".includes(text) && groups.push([]) > 0;
      else if (isOpen && text.trim()) groups[groups.length - 1].push({ number, text });
      else if (/[\p{L}\p{N}]/u.test(text.replace(/\band\b/i, "")))
        throw fault(number, `${quoted(text.trim())} stands outside the brackets`);
    }
  }
  const filled = groups.filter((group) => group.length > 0);
  if (filled.length === 1) return { lines: filled[0], isNested: false };
  const lines = filled.map((it) => ({ ...it[0], text: it.map(({ text }) => text).join(" ") }));
  return { lines, isNested: true };
}

/** The first of tab, semicolon, bar and comma that half of these lines have. */
function separatorOf(sample: Line[]): string {
  // Quoted text and the commas of " 14,200" separate nothing. A b-file may mix tabs with spaces.
  const texts = sample.map(({ text }) => text.replace(/"[^"]*"|(?<=\d) +\d+(?:,\d{3})+$/g, " x"));
  const marks = texts.some((text) => /^ *[^\s,;|]+ +[^\s,;|]+ *$/.test(text)) ? ";|," : "\t;|,";
  const lines = (mark: string): number => texts.filter((text) => text.includes(mark)).length;
  return [...marks].find((mark) => 2 * lines(mark) >= texts.length) ?? " ";
}

function cut(lines: Line[], delimiter: string): Row[] {
  const texts = lines.map(({ text }) => text);
  const relaxed = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== "\t" };
  let records: string[][];
  try {
    if (delimiter === " ") records = texts.map((text) => text.trim().split(/\s+/));
    else records = parse(texts.join("\n"), { ...relaxed, delimiter, record_delimiter: "\n" });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const odd = lines.find(({ text }) => text.split('"').length % 2 === 0) ?? lines[0];
    throw fault(odd.number, "its quotation marks do not match");
  }
  let at = 0;
  return records.map((cells) => {
    const { number } = lines[at];
    const long = cells.filter((cell) => cell.includes("\n")).join();
    if (/\d/.test(long)) throw fault(number, "a quotation mark opens a cell with lines of numbers");
    at += long.split("\n").length;
    return { number, cells: cells.map(plain) };
  });
}

export function cellsOf(data: Line[], headings: Line[]): Cells {
  const separator = separatorOf(data.slice(0, 20));
  const last = data[data.length - 1];
  const rows = cut(data.with(-1, { ...last, text: last.text.replace(DOTS, "") }), separator);
  const width = rows[0].cells.length;
  // A title is free to leave a quotation mark open.
  const above = headings.slice(-2).filter(({ text }) => text.split('"').length % 2 === 1);
  const [names = [], upper = []] = above.map((it) => cut([it], separator)[0].cells).reverse();
  if (separator !== " ") {
    // The header may have a line of units below it.
    const isUpper = upper.length === width && trimmed(upper).length > names.filter(Boolean).length;
    return { rows, header: isUpper ? upper : names, separator };
  }
  if (names.length <= width) return { rows, header: names.length < width ? [] : names, separator };
  // More words than cells are a title, unless the gaps in it or below it set them out in columns.
  const { text } = above[above.length - 1];
  const spaced = text.trim().split(/\s{2,}|\t/);
  const isAligned = /\S {3}/.test(data[0].text) && data[0].text.length > text.lastIndexOf(" ") + 1;
  return { rows, header: spaced.length >= width ? spaced : isAligned ? names : [], separator };
}
