// Tells what shape somebody's file has, and reads the two in which games are published: a list of
// pairs, and a grid. As in table.ts, no true value is within reach.
import { InputError } from "../../errors.ts";
import { MAX_TABLE_SIDE } from "../../games/grundy.ts";
import { cellsOf, type Row } from "./cells.ts";
import { brief, fault, isBare, plainCell, wholeNumber } from "./number.ts";
import type { Sequence } from "./sequences.ts";
import { readSheet, type Sheet } from "./sheet.ts";
import { readTable, type Table } from "./table.ts";

export const SHAPES = ["list", "table", "pairs", "grid"] as const;

export interface ReadOptions {
  /** The columns of the terms and of the indices, by header or by number. */
  column?: string;
  index?: string;
  shape?: (typeof SHAPES)[number];
}

export interface Pair {
  line: number;
  a: bigint;
  b: bigint;
}

export interface Grid {
  /** The column of each place on a line. */
  columns: number[];
  rows: { line: number; row: number; values: bigint[] }[];
}

/** The lines that were passed over: titles and a header, and comments that hold digits. */
export interface PassedOver {
  headings: number[];
  comments?: number[];
}

type Contents = { table: Table } | { pairs: Pair[] } | { grid: Grid };
type Subject = Pick<Sequence, "id" | "first" | "indexedBy" | "isPieces" | "grid">;

const BRACKETED = /[([{] *(-?\d+) *[,;] *(-?\d+) *[)\]}]/g;

/** Each pair as a row, if the terms are two or more pairs in brackets and nothing else. */
function bracketedPairs({ body }: Sheet): Row[] | undefined {
  const rest = (text: string, i: number): string =>
    (i === 0 ? text.replace(/^[^\d:=]*[:=]/, "") : text)
      .replace(BRACKETED, "")
      .replace(/\band\b/g, "");
  if (body.some(({ text }, i) => /[\p{L}\p{N}]/u.test(rest(text, i)))) return undefined;
  const rows = body.flatMap(({ number, text }) =>
    Array.from(text.matchAll(BRACKETED), ([, a, b]) => ({ number, cells: [a, b] })),
  );
  return rows.length > 1 ? rows : undefined;
}

/** The same, if the header has columns called a and b, or a_n and b_n, or the like. */
function headedPairs(sheet: Sheet): Row[] | undefined {
  if (!/\bb/i.test(sheet.headings.at(-1)?.text ?? "")) return undefined;
  const { header, rows, separator } = cellsOf(sheet);
  const names = header.map((name) => name.toLowerCase().replace(/[\s_(){}]|n(?=\W*$)/g, ""));
  const places = [names.indexOf("a"), names.indexOf("b")];
  if (places.includes(-1)) return undefined;
  return rows.map(({ number, cells }) => {
    if (cells.slice(header.length).some(Boolean))
      throw fault(number, "it has more cells than the header");
    return {
      number,
      cells: places.map((at) => String(wholeNumber(cells[at] ?? "", number, separator))),
    };
  });
}

/** The cells of each line, whatever separates them, without a label in words before them. */
function looseRows({ body }: Sheet): Row[] {
  const rows = body.map(({ number, text }) => {
    const cells = (text.match(/[^\s,;:|&"\\()[\]{}\u2502]+/g) ?? []).map(plainCell);
    const start = cells.findIndex((cell) => /\p{N}/u.test(cell) || isBare(cell));
    return { number, cells: start < 0 ? [] : cells.slice(start) };
  });
  return rows.filter(({ cells }) => cells.length > 0);
}

const numbersOf = ({ number, cells }: Row): bigint[] =>
  cells.map((it) => wholeNumber(it, number, ""));
const goesBy = (step: number, cells: string[]): boolean =>
  cells.every((cell, i) => /^\d+$/.test(cell) && Number(cell) === Number(cells[0]) + step * i);
const down = (rows: Row[], at: number): string[] => rows.map(({ cells }) => cells[at]);

function readPairs(sheet: Sheet, rows: Row[], { id, isPieces }: Subject): Pair[] {
  if (!isPieces) {
    throw new InputError(
      `this is a list of pairs, and ${id} is not a game's squares; give --sequence A002251 for ` +
        "Wythoff's game, A307281 for Maharaja Nim, or --certificate",
    );
  }
  const turned = sheet.headings
    .slice(-1)
    .find(({ text }) => /\b(?:row|y)\W+(?:col|x\b)/i.test(text));
  if (turned) throw fault(turned.number, "pairs are read as (column, row); turn them round");
  const isNumbered = rows[0].cells.length === 3 && goesBy(1, down(rows, 0));
  let last = -1n;
  const listed = new Set<string>();
  return rows.map((row) => {
    const [a, b, ...more] = numbersOf(row).slice(isNumbered ? 1 : 0);
    if (b === undefined || more.length > 0)
      throw fault(row.number, "it is not one pair of numbers");
    if (b < 0n || (a <= b ? a <= last : !listed.has(`${b} ${a}`))) {
      const order =
        "a list of pairs (a, b) has a <= b and a rising, and each may be followed by its mirror image";
      throw fault(
        row.number,
        `(${brief(a)}, ${brief(b)}) is out of place: ${order}; a table has every index`,
      );
    }
    if (a <= b) last = a;
    listed.add(`${a} ${b}`);
    return { line: row.number, a, b };
  });
}

/** A line at the top or the bottom that counts up, and lacks the cell of the rows' labels. */
function columnLabels(rows: Row[]): Row | undefined {
  const width = rows[rows.length >> 1].cells.length;
  const edges = [rows[0], rows[rows.length - 1]];
  return edges.find(({ cells }) => cells.length === width - 1 && goesBy(1, cells));
}

/** Labels say where each number stands. Without them, the origin is at the bottom left. */
function readGrid(all: Row[], { id, grid }: Subject): Grid {
  if (!grid) {
    throw new InputError(
      `this is a grid, as of Sprague-Grundy values, and ${id} is not; give --sequence A274528 for ` +
        "the greedy game, A004481 for Wythoff's, or --certificate; for terms in order, --shape list",
    );
  }
  const labels = columnLabels(all);
  const rows = all.filter((row) => row !== labels);
  const ragged = rows.find(({ cells }) => cells.length !== rows[0].cells.length);
  if (ragged) throw fault(ragged.number, `it is not as long as line ${rows[0].number} of the grid`);
  // Column 0 counts up from the bottom, so a second column that does is that, after the labels.
  const skip =
    labels || (rows.length > 2 && [0, 1].every((at) => goesBy(-1, down(rows, at)))) ? 1 : 0;
  return {
    columns: labels?.cells.map(Number) ?? rows[0].cells.slice(skip).map((_, column) => column),
    rows: rows.map((row, i) => {
      const values = numbersOf(row);
      const height = skip ? Number(values[0]) : rows.length - 1 - i;
      return { line: row.number, row: height, values: values.slice(skip) };
    }),
  };
}

/** Whether lines of one length are plainly a grid. Those that may be one, or may run across, are refused. */
function isGrid(sheet: Sheet, subject: Subject): boolean {
  // Most files are far too long for either.
  if (sheet.body.length > MAX_TABLE_SIDE + 2) return false;
  const all = looseRows(sheet);
  const labels = all.length > 3 ? columnLabels(all) : undefined;
  const rows = all.filter((row) => row !== labels);
  const [top, next] = rows.map(({ cells }) => cells);
  const fits = ({ cells }: Row): boolean => cells.length === top.length && cells.every(isBare);
  if (rows.length < 2 || top.length < 3 || !rows.every(fits)) return false;
  const rises = top.every((cell, i) => i === 0 || Number(cell) > Number(top[i - 1]));
  const edge = down(rows, 0);
  if (
    rows.length > 2 &&
    (goesBy(-1, edge) ? Number(edge.at(-1)) < 2 || labels : labels && goesBy(1, edge))
  )
    return true;
  const wrapped =
    sheet.enclosed || sheet.body.slice(0, -1).every(({ text }) => /\d[,;]\s*$/.test(text));
  if (subject.grid && rows.length > 2 && !wrapped) {
    throw new InputError(
      "this may be a grid, but it has no labels on both axes and no origin at the bottom left; " +
        "give it either, or say what it is with --shape grid, --shape list or --column",
    );
  }
  if (rises && top.length > 3 && Number(next[0]) < Number(top[top.length - 1]) && !wrapped) {
    const advice = "put each term or pair on its own line, or give --shape list";
    throw fault(
      rows[0].number,
      `the indices run across, or the first halves of pairs do; ${advice}`,
    );
  }
  return false;
}

function contentsOf(sheet: Sheet, subject: Subject, options: ReadOptions): Contents {
  const { shape, column, index } = options;
  const asked = column !== undefined || index !== undefined;
  if (column?.trim() === "") throw new InputError("--column needs a name or a number");
  if (index?.trim() === "") throw new InputError("--index needs a name or a number");
  if (asked && shape && shape !== "table")
    throw new InputError(`--column and --index are for a table, and not for --shape ${shape}`);
  const given = { ...options, first: subject.first, indexedBy: subject.indexedBy };
  const open = !asked && !shape;
  const headed = subject.isPieces && (open || shape === "pairs") ? headedPairs(sheet) : undefined;
  const pairs = shape === "grid" ? undefined : (bracketedPairs(sheet) ?? headed);
  // Pairs whose first halves count up are indices and terms.
  if (pairs && shape !== "pairs" && (!open || goesBy(1, down(pairs, 0)))) {
    const header = (pairs !== headed && sheet.headings.at(-1)?.text.match(/\p{L}+/gu)) || [];
    const cells = { rows: pairs, header: header.slice(-2), separator: "," };
    return { table: readTable(sheet, cells, { ...given, shape: "table" }) };
  }
  if (pairs || shape === "pairs")
    return { pairs: readPairs(sheet, pairs ?? looseRows(sheet), subject) };
  if (shape === "grid" || (open && isGrid(sheet, subject)))
    return { grid: readGrid(looseRows(sheet), subject) };
  return { table: readTable(sheet, cellsOf(sheet), given) };
}

/** Every line with a digit is read, or is named as passed over, or is refused. */
export function readFile(
  text: string,
  subject: Subject,
  options: ReadOptions = {},
): Contents & PassedOver {
  const sheet = readSheet(text);
  const { headings, comments } = sheet;
  return {
    ...contentsOf(sheet, subject, options),
    headings: headings.map(({ number }) => number),
    ...(comments.length > 0 && { comments }),
  };
}
