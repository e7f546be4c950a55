// The A-numbers and first indices are those of the On-Line Encyclopedia of Integer Sequences.
import { maharajaSolution } from "../../../generated/shipped.ts";
import { InputError, quoted } from "../../errors.ts";
import { grundyValues, MAX_GRUNDY_TERMS } from "../../games/grundy.ts";
import { countSolutions } from "../../games/n-queens/count.ts";
import { publishedCounts } from "../../games/n-queens/published.ts";
import { queenInRow } from "../../model/automaton/lookup.ts";
import { greedyLayer, plainSolution } from "../../model/automaton/shipped.ts";
import { type Layer, layerOf } from "../../model/automaton/solution.ts";
import { formatRule, type Game, plainRule, type Rule } from "../../model/board/rule.ts";
import { floorPhi } from "../../numbers/integers.ts";
import type { OnProgress } from "../../progress.ts";
import { type Batch, batches } from "../rows/engines.ts";
import { rows } from "../rows/rows.ts";
import { columnsOf, map, type PlacedQueen, sortedBy, tallies } from "./queens.ts";
import { gaps, type RunSequence, runSequences } from "./runs.ts";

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
  /** Exactly the terms asked for, in the form that is quickest to print. */
  batches?(skip: bigint, count: bigint, onProgress?: OnProgress): Iterable<Batch>;
  /** Where the terms are squares of a board: which of their coordinates is the index. */
  indexedBy?: "column" | "row";
  /** Whether (n, a(n)) are the squares of one value in a game, counted from 0. */
  isPieces?: boolean;
  /** The rule whose Sprague-Grundy values a grid should hold, and what is added to each. */
  grid?: { rule: Rule; plus: number };
  /** The index from which the terms are quoted from the OEIS and not computed. */
  quotedFrom?: number;
}

export interface Sequence extends Source {
  id: string;
  first: bigint;
  title: string;
}

/** For terms that are worked out in doubles. To walk through this many takes minutes. */
const STREAM_LIMIT = 10n ** 9n;
const JUMP_LIMIT = 10n ** 1000n;

/** The largest board that one thread searches in well under a second. */
const LAST_SEARCHED = 14;

function ofEach<Item>(items: (skip: number) => Iterable<Item>, term: (item: Item) => Term): Source {
  return { limit: STREAM_LIMIT, jumps: true, make: (skip) => map(items(Number(skip)), term) };
}

/** One term for each k = 0, 1, 2, .... */
function formula(term: (k: bigint) => Term): Source {
  function* make(skip: bigint): Generator<Term> {
    for (let k = skip; ; k++) yield term(k);
  }
  return { limit: JUMP_LIMIT, jumps: true, make };
}

/** One term for each column. */
function perColumn(term: (row: bigint, column: bigint) => Term, layer?: Layer): Source {
  function* make(from: bigint, count: bigint): Generator<Term> {
    let column = from;
    for (const row of rows({ from, count }, layer)) yield term(row, column++);
  }
  return { limit: JUMP_LIMIT, jumps: true, make, indexedBy: "column" };
}

function* raised(all: Iterable<Batch>): Generator<Batch> {
  for (const batch of all) {
    for (let i = 0; i < batch.length; i++) batch[i] += 1n;
    yield batch;
  }
}

/** The row of the piece in each column, counted from 0 or from 1. */
function rowsOf(layer: Layer, origin: 0n | 1n = 0n): Source {
  return {
    ...perColumn((row) => row + origin, layer),
    isPieces: origin === 0n,
    batches(from, count, onProgress) {
      const all = batches({ from, count, engine: "automaton", layer }, onProgress);
      return origin === 0n ? all : raised(all);
    },
  };
}

/** The column of the queen in each row. Merging the two sides is quicker, as far as doubles go. */
function columnsByRow(origin: number): Source {
  const near = ofEach(byRow, ({ column }) => column + origin);
  const far = formula((row) => queenInRow(greedyLayer.automaton, row).column + BigInt(origin));
  const make: Source["make"] = (skip, count) => (skip < 10n ** 14n ? near : far).make(skip, count);
  return { ...far, make, indexedBy: "row" };
}

function grundy(game: Game, plus: number): Source {
  return {
    limit: BigInt(MAX_GRUNDY_TERMS),
    make: (skip, count) => map(grundyValues(game, Number(skip + count)), (value) => value + plus),
    grid: { rule: plainRule(game), plus },
  };
}

const solutions: Source = {
  ...formula((n) => (n <= LAST_SEARCHED ? countSolutions(Number(n)) : publishedCounts[Number(n)])),
  limit: BigInt(publishedCounts.length),
  quotedFrom: LAST_SEARCHED + 1,
};

const upper = (skip: number): Iterable<number> => columnsOf("upper", skip);
const lower = (skip: number): Iterable<number> => columnsOf("lower", skip);
const byRow = (skip: number): Iterable<PlacedQueen> => sortedBy(({ row }) => row, skip);
const byAntidiagonal = (skip: number): Iterable<PlacedQueen> =>
  sortedBy(({ column, row }) => column + row, skip);

/** The number of a square, counting from 0 by antidiagonals. It outgrows a double. */
function position({ column, row }: PlacedQueen): bigint {
  const sum = BigInt(column + row);
  return (sum * (sum + 1n)) / 2n + BigInt(column);
}

type Entry = [id: string, first: number, title: string, source: Source];

function ofRuns({ id, title, side, terms }: RunSequence): Entry {
  // Each column but the first fixes one gap, so the k-th is found without the earlier.
  const jumps = terms === gaps;
  const make: Source["make"] = (skip) => terms(columnsOf(side, jumps ? Number(skip) : 0), true);
  return [id, 1, title, { limit: STREAM_LIMIT, jumps, make }];
}

// biome-ignore format: one sequence to a line
const table: Entry[] = [
  ["A275895", 0, "row of the queen in each column", rowsOf(greedyLayer)],
  ["A275896", 0, "column of the queen in each row", columnsByRow(0)],
  ["A065188", 1, "A275895 counted from 1", rowsOf(greedyLayer, 1n)],
  ["A065189", 1, "A275896 counted from 1", columnsByRow(1)],
  ["A065185", 1, "row minus column of each queen", perColumn((row, column) => row - column)],
  ["A275893", 0, "columns of the lower queens", ofEach(lower, (column) => column)],
  ["A275894", 0, "columns of the upper queens", ofEach(upper, (column) => column)],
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
  ["A000201", 1, "lower Wythoff sequence, floor(n phi)", formula((k) => floorPhi(k + 1n))],
  ["A001950", 1, "upper Wythoff sequence, floor(n phi) + n", formula((k) => floorPhi(k + 1n) + k + 1n)],
  ["A002251", 0, "row of Wythoff's losing square in each column", rowsOf(layerOf(plainSolution("wythoff")))],
  ["A307281", 0, "row of Maharaja Nim's losing square in each column", rowsOf(layerOf(JSON.parse(maharajaSolution)))],
  ["A000170", 0, "ways to place n queens on an n by n board", solutions],
];

export const sequences: Sequence[] = table.map(([id, first, title, source]) => {
  return { id, first: BigInt(first), title, ...source };
});

/** The rows of a certified rule's pieces, as if the OEIS had them. */
export function sequenceOfLayer(layer: Layer): Sequence {
  const id = `"${formatRule({ ...layer.rule, value: layer.value })}"`;
  const grid = { rule: layer.rule, plus: 0 };
  return { id, first: 0n, title: "row of the piece in each column", ...rowsOf(layer), grid };
}

/** By its A-number, typed with or without the A and the leading zeros. */
export function findSequence(name: string): Sequence {
  const id = `A${name.trim().replace(/^a/i, "").padStart(6, "0")}`;
  const sequence = sequences.find((known) => known.id === id);
  if (sequence) return sequence;
  throw new InputError(`there is no sequence ${quoted(name)} here; "queens oeis" lists them`);
}
