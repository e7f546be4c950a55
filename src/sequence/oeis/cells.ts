// Cuts somebody's text into lines of cells, and reads a cell as a whole number.
import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../../errors.ts";

export interface Line {
  /** Counted from 1. */
  number: number;
  cells: string[];
}

export interface Sheet {
  /** The lines from the first with terms on, without the empty ones. */
  lines: Line[];
  /** The lines above those that are neither empty nor comments, by number. */
  headings: number[];
  /** The cells of the last heading. */
  header: string[];
  /** What separates the cells, or " " for any white space. */
  separator: string;
  /** Whether the terms stand in brackets or after a name, as only a list does. */
  enclosed: boolean;
}

/** A code fence, or a # and all after it, unless that is a spreadsheet's error such as #N/A. */
const COMMENT = /^```.*|^\s*"?#(?!N\/A|[A-Z/0]+[!?]).*|\s#(?!N\/A|[A-Z/0]+[!?])[^"]*$/;
/** The name before a list, as in "A275895: 0, 2, 4" or "q = [0, 2, 4". */
const LABEL = /^\s*\p{L}[^:=,;\t]{0,80}(?::=|[:=])\s*(?=[[{(]?\s*(?:-?\d+[,; ] ?){2}-?\d)/u;
const NUMERIC = /^[-+\u2212]?\.?\p{Nd}[\p{Nd}.,'\u2019_\s]*(?:e[-+]?\d+)?$/iu;
/** What programs write where a number is missing. */
const NO_VALUE = /^(?:nan|#?n\/a|-?inf(?:inity)?|#[a-z/0]+[!?])$/i;
/** How many lines are looked at to choose the separator. */
const SAMPLE = 20;
/** Every cell is held in memory, and many more would exhaust the heap. */
const MAX_LINES = 2_500_000;
const MAX_SEPARATORS = 10_000_000;

export function fault(line: number, cause: string): InputError {
  return new InputError(`line ${line}: ${cause}`);
}

/** A cell as it is shown in a message. */
export function shown(cell: string): string {
  return JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}...` : cell);
}

/** Whether a cell is meant as a number, sound or not. */
export function looksNumeric(cell: string): boolean {
  return NUMERIC.test(cell) || NO_VALUE.test(cell);
}

/** Whether a line is a title or a header. A damaged line of terms must not pass for one. */
function isHeading(text: string): boolean {
  const words = text.split(/[\s,;|"[\]{}()]+/).filter(Boolean);
  const numbers = words.filter(looksNumeric).length;
  if (numbers === 0) return true;
  // "100 greedy queens" is a title, but "0,0,the first queen" and "0 O" are not.
  if (looksNumeric(words[0])) return /^\W*\d+ +\p{L}{2}/u.test(text);
  return numbers < 3 || 2 * numbers <= words.length;
}

function separatorOf(sample: string[]): string {
  const bare = sample.map((text) => text.replace(/"[^"]*"/g, "x").trim());
  const common = (separator: string): boolean =>
    2 * bare.filter((text) => text.includes(separator)).length >= bare.length;
  // A b-file may mix tabs with spaces.
  const spaced = bare.some((text) => /^\S+ +\S+$/.test(text) && !/[,;|]/.test(text));
  return (spaced ? [";", "|", ","] : ["\t", ";", "|", ","]).find(common) ?? " ";
}

/** Cuts lines of text, the first of which has the number given. */
function cut(texts: string[], first: number, separator: string): Line[] {
  if (separator === " ") {
    return texts.map((text, i) => ({
      number: first + i,
      cells: text
        .trim()
        .split(/\s+/)
        .map((cell) => cell.replace(/^"(.*)"$/, "$1")),
    }));
  }
  try {
    const options = { delimiter: separator, record_delimiter: "\n", relax_column_count: true };
    const records = parse(texts.join("\n"), {
      ...options,
      ltrim: separator !== "\t",
      relax_quotes: true,
    });
    let next = first;
    return records.map((cells) => {
      const number = next++;
      for (const cell of cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
      return { number, cells: cells.map((cell) => cell.trim()) };
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const odd = texts.findIndex((text) => text.split('"').length % 2 === 0);
    throw fault(
      first + (odd >= 0 ? odd : Number(error.lines) - 1),
      "its quotation marks do not match",
    );
  }
}

function requireAtMost(text: string, pattern: RegExp, most: number, what: string): void {
  for (let count = 1; pattern.test(text); count++) {
    if (count > most)
      throw new InputError(`it is over the limit of ${most} ${what}; compare it in parts`);
  }
}

export function readSheet(text: string): Sheet {
  if (text.includes("\0")) {
    throw new InputError(
      "this is not UTF-8 text; save it as CSV or plain text in UTF-8, not UTF-16",
    );
  }
  requireAtMost(text, /\r\n?|\n/g, MAX_LINES, "lines");
  requireAtMost(text, /[,;|]\s?|\t|[^\S\r\n]+/g, MAX_SEPARATORS, "separators");
  const texts = text.split(/\r\n?|\n/).map((line) => line.replace(COMMENT, ""));
  const start = texts.findIndex((line) => !isHeading(line.replace(LABEL, "")));
  if (start < 0) return { lines: [], headings: [], header: [], separator: " ", enclosed: false };

  // A pasted list may have a name and brackets, and end in a full stop or in dots.
  const end = texts.findLastIndex((line) => line.trim() !== "");
  const opening = texts[start];
  texts[start] = opening.replace(LABEL, "").replace(/^ *[[{(]/, "");
  const enclosed = texts[start] !== opening;
  texts[end] = texts[end].replace(/[\]})];? *$/, "").replace(/(?:\.\.\.|\u2026|(?<=\d)\.) *$/, "");
  const body = texts.slice(start, end + 1);
  const filled = (line: string): boolean => /[\p{L}\d]/u.test(line);
  const separator = separatorOf(body.filter(filled).slice(0, SAMPLE));
  const mixed = body.findIndex((line) => /\d,\d{3}\b/.test(line) && /\d, +-?\d/.test(line));
  if (separator === "," && mixed >= 0 && !/["\p{L}]/u.test(body[mixed])) {
    throw fault(start + 1 + mixed, "some of its commas may mark thousands; take those out");
  }
  const headings = texts.slice(0, start).flatMap((line, i) => (filled(line) ? [i + 1] : []));
  const last = headings.at(-1);
  // A title is free to leave a quotation mark open.
  const header = last && texts[last - 1].split('"').length % 2 === 1 ? [texts[last - 1]] : [];
  return {
    lines: cut(body, start + 1, separator).filter(({ cells }) => cells.some(Boolean)),
    headings,
    header: cut(header, last ?? 0, separator)[0]?.cells ?? [],
    separator,
    enclosed,
  };
}

/** The whole number in a cell, in any spelling that can mean only one. */
export function wholeNumber(cell: string, line: number, separator: string): bigint {
  if (/^-?\d+$/.test(cell)) return BigInt(cell);
  const text = cell.replace(/^\u2212/, "-").replace(/^\+(?=\d)/, "");
  if (/^-?[\d.,]+e[-+]?\d+$/i.test(text)) {
    throw fault(line, `${shown(cell)} may have lost digits; save the numbers written out in full`);
  }
  const grouped = /^-?[1-9]\d{0,2}([.,'\u2019_\s])\d{3}(\1\d{3})*([.,]0+)?$/.exec(text);
  if (grouped && grouped[1] !== grouped[3]?.[0]) {
    const [, mark, more, fraction = ""] = grouped;
    // Where commas separate the cells, a comma in a number is no decimal mark.
    if (!more && !fraction && /[.,]/.test(mark) && mark !== separator) {
      throw fault(
        line,
        `in ${shown(cell)} the "${mark}" may mark thousands or decimals; save the numbers without it`,
      );
    }
    return BigInt(text.slice(0, text.length - fraction.length).replaceAll(mark, ""));
  }
  const whole = /^(-?\d+)(?:[.,]0+)?$/.exec(text);
  if (whole) return BigInt(whole[1]);
  throw fault(line, cell === "" ? "a number is missing" : `${shown(cell)} is not a whole number`);
}
