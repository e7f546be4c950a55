// Finds the lines of somebody's text that hold the terms, and cuts them into cells.
import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../../errors.ts";
import { fault, isBare, LONGEST } from "./number.ts";

export interface Sheet {
  /** The lines from the first with terms on, without the empty ones, numbered from 1. */
  lines: { number: number; cells: string[] }[];
  /** The titles and headers above those, by number, and the cells of the last. */
  headings: number[];
  header: string[];
  /** What separates the cells, or " " for any white space. */
  separator: string;
  /** Whether the terms stand in brackets or after a name, as a list does. */
  enclosed: boolean;
}

/** A code fence or a comment, or else a quoted text to keep. A spreadsheet's #N/A is no comment. */
const COMMENT = /^```.*|(?:^\s*"?|\s)#(?!N\/A|[A-Z/0]+[!?]).*|("[^"]*"?)/g;
/** An index and a term that need a space between them, as in "a(8)=92" or "8:92,". */
const PAIR = /^(\D*\d+[)\]"']? ?(?::|=>?|->)) *(-?\d+)\}?[,;]?$/;
/** How the terms begin in the OEIS's internal format, in its stripped file and in LODA. */
const ENTRY = /^%S +(?:A\d+ +)?|^A\d+ +,|^; +(?=(?:-?\d+, ?){2}[-\d, ]+$)/;
/** The rest of such an entry: the prefix of further terms, other fields, and instructions. */
const REST = /^%[TU] +(?:A\d+)?|^(?:%[^S]|;(?! *\d[-\d, ]*$)|\s*[a-z]{3}\b).*/;
/** The name of a list, before three numbers or an open bracket: "A275895: 0, 2, 4", "q = [0,". */
const NAME =
  /^\s*[\p{L}%][^:=,;\t]{0,80}(?::=|[:=])\s*(?=[[{(]? ?(?:-?\d+[,;\s] ?){2}-?\d|[[{(][^\]})]+$)/u;

const filled = (text: string): boolean => /[\p{L}\d]/u.test(text);
const lead = (text: string): string => text.replace(/\d.*|[\p{L}\s]/gu, "");

/** The first line that begins with a number or is mostly numbers, or is like the next two. */
function startOf(texts: string[]): number {
  let run: number[] = [];
  for (const [at, text] of texts.entries()) {
    const words = text.replace(NAME, "").match(/[^\s,;|"[\]{}()=]+/g) ?? [];
    const bare = words.map((word) => isBare(word.replace(/:$/, "")));
    const count = bare.filter(Boolean).length;
    // "100 greedy queens" is a title, but "0,0,the first queen" and "0 O" are not.
    const title = /^\W*\d+[.:]? +\p{L}{2}/u.test(text);
    if (bare[0] ? !title : count > 2 && 2 * count > words.length) return at;
    // Lines such as "a(8) = 92" are alike if two words hold digits, and the same marks come first.
    if (run.length > 0 && filled(text) && lead(text) !== lead(texts[run[0]])) run = [];
    if (filled(text)) run = words.filter((word) => /\d/.test(word)).length > 1 ? [...run, at] : [];
    if (run.length === 3) break;
  }
  return run.length > 1 || /\b\d+\W*[:=] *-?\d/.test(texts[run[0]] ?? "") ? run[0] : -1;
}

/** The first of tab, semicolon, bar and comma that half of these lines have. */
function separatorOf(sample: string[]): string {
  // Quoted text and the commas of " 14,200" separate nothing. A b-file may mix tabs with spaces.
  const texts = sample.map((text) => text.trim().replace(/"[^"]*"| \d+(?:,\d{3})+(?!\S)/g, " x"));
  const marks = texts.some((text) => /^[^\s,;|]+ +[^\s,;|]+$/.test(text)) ? ";|," : "\t;|,";
  const lines = (mark: string): number => texts.filter((text) => text.includes(mark)).length;
  return [...marks].find((mark) => 2 * lines(mark) >= texts.length) ?? " ";
}

/** Cuts lines into cells. The spaces in "N= 9", "[ 9]" and "Board size" separate nothing. */
function cut(texts: string[], first: number, delimiter: string): Sheet["lines"] {
  const words = (text: string): string[] =>
    text.replace(/(?<=\p{L}=|[([]) +|"/gu, "").match(/board size|\S+/gi) ?? [];
  const relaxed = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== "\t" };
  const options = { ...relaxed, delimiter, record_delimiter: "\n" };
  let next = first;
  try {
    return (delimiter === " " ? texts.map(words) : parse(texts.join("\n"), options)).map((row) => {
      const number = next;
      next += row.some((cell) => cell.includes("\n")) ? row.join().split("\n").length : 1;
      return { number, cells: row.map((cell) => cell.trim()) };
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const odd = texts.findIndex((text) => text.split('"').length % 2 === 0);
    throw fault(first + Math.max(odd, 0), "its quotation marks do not match");
  }
}

export function readSheet(text: string): Sheet {
  if (text.includes("\0")) throw new InputError("this is not UTF-8 text; save it as CSV in UTF-8");
  // Every cell is held in memory, and many more would exhaust the heap.
  let texts = text.split(/\r\n?|\n/, 2_500_002);
  if (texts.length > 2_500_001 || text.split(/[,;|]\s?|\t|[^\S\r\n]+/, 1e7 + 2).length > 1e7 + 1)
    throw new InputError("it is over the limit of 2500000 lines or 10^7 separators; split it up");
  texts = texts.map((line) => line.replace(COMMENT, "$1").replace(PAIR, "$1 $2"));
  const entry = texts.findIndex((line) => ENTRY.test(line));
  if (entry >= 0) texts = texts.map((line, i) => line.replace(i === entry ? ENTRY : REST, ""));
  const start = startOf(texts.map((line) => line.slice(0, LONGEST)));
  // With no other terms in the file, "#8" is an index.
  if (start < 0 && /(?<!#)#\d/.test(text)) return readSheet(text.replace(/#(?=\d)/g, "n"));
  if (start < 0) throw new InputError("there are no terms in it");

  const body = texts.slice(start, texts.findLastIndex(filled) + 1);
  // A list has its name and brackets once, and may end in dots. A table has them on every line.
  const inner = body[0].replace(NAME, "").replace(/^ *[[{(]/, "");
  const enclosed = inner !== body[0] && !/^ *[\p{L}[{(]/u.test(body.slice(1).find(filled) ?? "");
  if (enclosed) body[0] = inner;
  body.push(`${body.pop()}`.replace(/(?:\.\.\.|\u2026|(?<=\d)\.|[\]})];?){1,2} *$/, ""));
  const separator = separatorOf(body.filter(filled).slice(0, 20));
  const mixed = body.findIndex((line) => /^(?=.*\d,\d{3}\b)(?=.*\d, +-?\d)[^"\p{L}]*$/u.test(line));
  if (separator === "," && mixed >= 0)
    throw fault(start + 1 + mixed, "some of its commas may mark thousands; take those out");
  const lines = cut(body, start + 1, separator).filter(({ cells }) => cells.some(Boolean));
  const headings = texts.slice(0, start).flatMap((line, i) => (filled(line) ? [i + 1] : []));
  // A title is free to leave a quotation mark open.
  const above = texts.slice(0, start).findLast(filled) ?? "";
  const names = above.split('"').length % 2 ? (cut([above], 1, separator)[0]?.cells ?? []) : [];
  // Between spaces, "CPU time" and "Time (s)" are one name each if that makes the header fit.
  const wide = [/\s{2,}|\t/, /\s+(?![\s([])/].map((gap) => above.trim().split(gap));
  const fits = (cells: string[]): boolean => cells.length === lines[0].cells.length;
  const header = separator === " " ? ([names, ...wide].find(fits) ?? names) : names;
  return { lines, headings, header, separator, enclosed: enclosed || entry >= 0 };
}
