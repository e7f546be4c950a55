// The A-numbers and first indices are those of the On-Line Encyclopedia of Integer Sequences.
import { InputError } from "../../errors.ts";
import { grundyValues, MAX_GRUNDY_TERMS } from "../../games/grundy.ts";
import { countSolutions } from "../../games/n-queens/count.ts";
import { publishedCounts } from "../../games/n-queens/published.ts";
import { wythoffPartner, wythoffSquare } from "../../games/wythoff.ts";
import type { Game } from "../../model/board/rule.ts";
import { rows } from "../rows/rows.ts";
import { columnsOf, map, type PlacedQueen, sortedBy, tallies } from "./queens.ts";
import { type RunSequence, runSequences } from "./runs.ts";

/** A number is always exact. */
export type Term = number | bigint;

/** Where a sequence's terms come from. */
interface Source {
  /** How many terms there are to be had, counted from the first. */
  limit: bigint;
  /** Whether `make` begins after the terms skipped. If not, it begins at the first term. */
  jumps?: boolean;
  /** The terms up to the last one asked for, or further. */
  make(skip: bigint, count: bigint): Iterable<Term>;
  /** The index from which the terms are quoted from the OEIS and not computed. */
  quotedFrom?: number;
}

export interface Sequence extends Source {
  id: string;
  first: bigint;
  title: string;
}

/** Each term must be reached from the first, and this many take minutes. */
const STREAM_LIMIT = 10n ** 9n;
const JUMP_LIMIT = 10n ** 1000n;

/** The largest board that one thread searches in well under a second. */
const LAST_SEARCHED = 14;

function stream(make: () => Iterable<Term>): Source {
  return { limit: STREAM_LIMIT, make };
}

function ofEach<Item>(items: () => Iterable<Item>, term: (item: Item) => Term): Source {
  return stream(() => map(items(), term));
}

/** One term for each k = 0, 1, 2, .... */
function formula(term: (k: bigint) => Term): Source {
  function* make(skip: bigint): Generator<Term> {
    for (let k = skip; ; k++) yield term(k);
  }
  return { limit: JUMP_LIMIT, jumps: true, make };
}

/** One term for each column. */
function perColumn(term: (row: bigint, column: bigint) => Term): Source {
  function* make(from: bigint, count: bigint): Generator<Term> {
    let column = from;
    for (const row of rows({ from, count })) yield term(row, column++);
  }
  return { limit: JUMP_LIMIT, jumps: true, make };
}

function grundy(game: Game, plus: number): Source {
  return {
    limit: BigInt(MAX_GRUNDY_TERMS),
    make: (skip, count) => map(grundyValues(game, Number(skip + count)), (value) => value + plus),
  };
}

const solutions: Source = {
  ...formula((n) => (n <= LAST_SEARCHED ? countSolutions(Number(n)) : publishedCounts[Number(n)])),
  limit: BigInt(publishedCounts.length),
  quotedFrom: LAST_SEARCHED + 1,
};

const upper = (): Iterable<number> => columnsOf("upper");
const lower = (): Iterable<number> => columnsOf("lower");
const byRow = (): Iterable<PlacedQueen> => sortedBy(({ row }) => row);
const byAntidiagonal = (): Iterable<PlacedQueen> => sortedBy(({ column, row }) => column + row);

/** The number of a square, counting from 0 by antidiagonals. It outgrows a double. */
function position({ column, row }: PlacedQueen): bigint {
  const sum = BigInt(column + row);
  return (sum * (sum + 1n)) / 2n + BigInt(column);
}

type Entry = [id: string, first: number, title: string, source: Source];

function ofRuns({ id, title, side, terms }: RunSequence): Entry {
  return [id, 1, title, stream(() => terms(columnsOf(side), true))];
}

// biome-ignore format: one sequence to a line
const table: Entry[] = [
  ["A275895", 0, "row of the queen in each column", perColumn((row) => row)],
  ["A275896", 0, "column of the queen in each row", ofEach(byRow, (q) => q.column)],
  ["A065188", 1, "A275895 counted from 1", perColumn((row) => row + 1n)],
  ["A065189", 1, "A275896 counted from 1", ofEach(byRow, (q) => q.column + 1)],
  ["A065185", 1, "row minus column of each queen", perColumn((row, column) => row - column)],
  ["A275893", 0, "columns of the lower queens", stream(lower)],
  ["A275894", 0, "columns of the upper queens", stream(upper)],
  ["A199134", 1, "A275893 counted from 1", ofEach(lower, (column) => column + 1)],
  ["A275884", 1, "A275894 counted from 1", ofEach(upper, (column) => column + 1)],
  ...runSequences.map(ofRuns),
  ["A275890", 1, "upper queens in the first n columns", ofEach(tallies, (t) => t.upper)],
  ["A275891", 1, "lower queens in the first n columns", ofEach(tallies, (t) => t.lower)],
  ["A275892", 1, "A275890 minus A275891", ofEach(tallies, (t) => t.upper - t.lower)],
  ["A275897", 1, "by antidiagonals: numbers of the queens' squares", ofEach(byAntidiagonal, position)],
  ["A275898", 1, "A275897 plus 1", ofEach(byAntidiagonal, (q) => position(q) + 1n)],
  ["A275901", 0, "by antidiagonals: columns of the queens", ofEach(byAntidiagonal, (q) => q.column)],
  ["A275902", 0, "by antidiagonals: rows of the queens", ofEach(byAntidiagonal, (q) => q.row)],
  ["A275899", 1, "A275901 counted from 1", ofEach(byAntidiagonal, (q) => q.column + 1)],
  ["A275900", 1, "A275902 counted from 1", ofEach(byAntidiagonal, (q) => q.row + 1)],
  ["A276783", 0, "antidiagonals that hold a queen", ofEach(byAntidiagonal, (q) => q.column + q.row)],
  ["A276324", 1, "A276783 counted from 1", ofEach(byAntidiagonal, (q) => q.column + q.row + 1)],
  ["A276325", 1, "by antidiagonals: column minus row", ofEach(byAntidiagonal, (q) => q.column - q.row)],
  ["A274528", 0, "Sprague-Grundy values of the greedy game", grundy("greedy", 0)],
  ["A269526", 1, "A274528 counted from 1", grundy("greedy", 1)],
  ["A004481", 0, "Sprague-Grundy values of Wythoff's game", grundy("wythoff", 0)],
  ["A000201", 1, "lower Wythoff sequence, floor(n phi)", formula((k) => wythoffSquare(k + 1n).column)],
  ["A001950", 1, "upper Wythoff sequence, floor(n phi) + n", formula((k) => wythoffSquare(k + 1n).row)],
  ["A002251", 0, "row of Wythoff's losing square in each column", formula(wythoffPartner)],
  ["A000170", 0, "ways to place n queens on an n by n board", solutions],
];

export const sequences: Sequence[] = table.map(([id, first, title, source]) => ({
  id,
  first: BigInt(first),
  title,
  ...source,
}));

/** By its A-number, typed with or without the A and the leading zeros. */
export function findSequence(name: string): Sequence {
  const id = `A${name.trim().replace(/^a/i, "").padStart(6, "0")}`;
  const sequence = sequences.find((known) => known.id === id);
  if (sequence) return sequence;
  throw new InputError(
    `there is no sequence ${JSON.stringify(name)} here; "queens oeis" lists them`,
  );
}
