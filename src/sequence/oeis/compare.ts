import type { OnProgress } from "../../progress.ts";
import { fault } from "./number.ts";
import { type Sequence, sequences } from "./sequences.ts";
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

export interface Comparison extends Match, Pick<Table, "columns" | "headings"> {
  sequence: string;
  agree: boolean;
  terms: number;
  /** The index of the file's first term. */
  first: bigint;
  /** Present if some of the true values were not computed. */
  note?: string;
  /** A reading that fits a differing file better. */
  resembles?: Match & { sequence: string; indexShift: number; termShift: number };
}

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
): Comparison["resembles"] {
  const count = table.terms.length;
  const needed = Math.max(SUGGESTIVE, Math.min(count, agreeing + CONVINCING));
  if (count < needed) return undefined;
  let best: Comparison["resembles"];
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
export function compare(table: Table, sequence: Sequence, onProgress?: OnProgress): Comparison {
  if (table.first === undefined && table.terms[0] > RUN_TOGETHER) {
    const advice = "put separators between the terms, or indices before them";
    throw fault(table.lines[0], `no sequence begins with so many digits; ${advice}`);
  }
  const terms = table.terms.length;
  const first = table.first ?? sequence.first;
  const found = match(table, { sequence, indexShift: 0, termShift: 0 }, onProgress);
  const compared = BigInt(found.agreeing + (found.difference ? 1 : 0));
  return {
    sequence: sequence.id,
    agree: !found.difference,
    terms,
    first,
    ...found,
    resembles: found.difference && resemblance(table, sequence, found.agreeing, onProgress),
    note: quotedNote(sequence, first + compared),
    columns: table.columns,
    headings: table.headings,
  };
}
