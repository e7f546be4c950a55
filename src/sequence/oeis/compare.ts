import type { OnProgress } from "../../progress.ts";
import { fault } from "./number.ts";
import { type Sequence, sequences } from "./sequences.ts";
import { type PassedOver, type ReadOptions, readFile } from "./shapes.ts";
import { type GridMatch, gameOfPairs, matchGrid, matchPairs, type PairsMatch } from "./squares.ts";
import type { Table } from "./table.ts";
import { quotedNote, termsOf } from "./terms.ts";

export interface Difference {
  line: number;
  index: bigint;
  found: bigint;
  /** Absent if the sequence has no term of that index. */
  expected?: bigint;
}

/** A way to read a table: as this sequence, with the file's indices and terms too large by so much. */
interface Reading {
  sequence: Sequence;
  indexShift: number;
  termShift: number;
}

interface Match {
  /** How many terms agree before the first difference. */
  agreeing: number;
  difference?: Difference;
}

export interface TermsMatch extends Match, Pick<Table, "columns"> {
  shape?: undefined;
  /** The index of the file's first term. */
  first: bigint;
  /** Present if some of the true values were not computed. */
  note?: string;
  /** A reading that fits a differing file better. */
  resembles?: Match & { sequence: string; indexShift: number; termShift: number };
}

export type Comparison = PassedOver & {
  sequence: string;
  agree: boolean;
  /** How many terms, pairs or values the file has. */
  terms: number;
} & (
    | TermsMatch
    | (PairsMatch & { shape: "pairs"; resembles?: { sequence: string } })
    | (GridMatch & { shape: "grid" })
  );

/** Fewer terms than this may fit another reading by chance. */
const CONVINCING = 10;
/** A short file that fits to its end is worth a hint all the same. */
const SUGGESTIVE = 3;
/** Other readings are tried only where that takes no long run-up. */
const NEAR = 1_000_000n;
/** Every sequence begins with one digit. A first term past this is several, run together. */
const RUN_TOGETHER = 10n ** 9n;

/** The difference is given in the file's own numbering. */
function match(table: Table, reading: Reading, onProgress?: OnProgress): Match {
  const { sequence, indexShift, termShift } = reading;
  const first = table.first ?? sequence.first;
  const differing = (i: number, expected?: bigint): Match => ({
    agreeing: i,
    difference: { line: table.lines[i], index: first + BigInt(i), found: table.terms[i], expected },
  });
  const start = first - BigInt(indexShift);
  if (start < sequence.first) return differing(0);
  const shift = BigInt(termShift);
  let i = 0;
  for (const term of termsOf(sequence, start, BigInt(table.terms.length), onProgress)) {
    const expected = BigInt(term) + shift;
    if (table.terms[i] !== expected) return differing(i, expected);
    i++;
  }
  return { agreeing: i };
}

/** The sequence counted from elsewhere, and then every other sequence as it stands. */
function otherReadings(asked: Sequence): Reading[] {
  const shifts = [
    [1, 1],
    [0, 1],
    [1, 0],
    [-1, -1],
    [0, -1],
    [-1, 0],
  ];
  return [
    ...shifts.map(([indexShift, termShift]) => ({ sequence: asked, indexShift, termShift })),
    ...sequences
      .filter((sequence) => sequence !== asked)
      .map((sequence) => ({ sequence, indexShift: 0, termShift: 0 })),
  ];
}

function resemblance(
  table: Table,
  asked: Sequence,
  agreeing: number,
  onProgress?: OnProgress,
): TermsMatch["resembles"] {
  const count = table.terms.length;
  const needed = Math.max(SUGGESTIVE, Math.min(count, agreeing + CONVINCING));
  if (count < needed) return undefined;
  let best: TermsMatch["resembles"];
  for (const reading of otherReadings(asked)) {
    const { sequence } = reading;
    const skip = (table.first ?? sequence.first) - sequence.first - BigInt(reading.indexShift);
    if (skip + BigInt(count) > sequence.limit) continue;
    if (skip > NEAR && !sequence.jumps && sequence !== asked) continue;
    const found = match(table, reading, onProgress);
    if (found.agreeing < needed || found.agreeing <= (best?.agreeing ?? 0)) continue;
    best = { ...reading, sequence: sequence.id, ...found };
    if (!found.difference) break;
  }
  return best;
}

/** Holds a table against a sequence. A table without indices is taken to begin at the first term. */
function matchTable(table: Table, sequence: Sequence, onProgress?: OnProgress): TermsMatch {
  if (table.first === undefined && table.terms[0] > RUN_TOGETHER) {
    const advice = "put separators between the terms, or indices before them";
    throw fault(table.lines[0], `no sequence begins with so many digits; ${advice}`);
  }
  const first = table.first ?? sequence.first;
  const found = match(table, { sequence, indexShift: 0, termShift: 0 }, onProgress);
  const compared = BigInt(found.agreeing + (found.difference ? 1 : 0));
  return {
    first,
    ...found,
    resembles: found.difference && resemblance(table, sequence, found.agreeing, onProgress),
    note: quotedNote(sequence, first + compared),
    columns: table.columns,
  };
}

/** Holds a file against a sequence. It is read in one way only, which is settled before any term is made. */
export function compare(
  text: string,
  sequence: Sequence,
  options: ReadOptions = {},
  onProgress?: OnProgress,
): Comparison {
  const file = readFile(text, sequence, options);
  const result = <Found extends { difference?: object }>(terms: number, found: Found) => {
    const { headings, comments } = file;
    return { sequence: sequence.id, agree: !found.difference, terms, ...found, headings, comments };
  };
  if ("table" in file) {
    return result(file.table.terms.length, matchTable(file.table, sequence, onProgress));
  }
  if ("pairs" in file) {
    const found = matchPairs(file.pairs, sequence);
    const other = found.difference && gameOfPairs(file.pairs);
    const resembles = other ? { sequence: other } : undefined;
    return result(file.pairs.length, { shape: "pairs" as const, ...found, resembles });
  }
  const found = matchGrid(file.grid, sequence.grid as NonNullable<Sequence["grid"]>, onProgress);
  const { columns, rows } = file.grid;
  return result(columns.length * rows.length, { shape: "grid" as const, ...found });
}
