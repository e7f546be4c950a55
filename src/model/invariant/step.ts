// Algorithm 1 of the paper, on packed records. It comes in two halves, `place` and `advance`,
// because the symbol of a branch counts even if the row search then ends that branch.
import { COLUMN_BIT, ROW_BIT, symbolAt } from "../board/word.ts";
import type { BitSet, Records } from "./state.ts";

/** Where a step gets its symbols: the history graph, or anything that answers like one. */
export interface SymbolSource {
  /** The symbols that may follow a vertex. Called once for each request. */
  labels(vertex: number): BitSet;
  follow(vertex: number, label: number): number;
  /** The column bits of a vertex's four newest symbols, the newest in bit 0. */
  columnBits(vertex: number): BitSet;
}

/** Why a candidate row is skipped: a lower queen in R, A or D, or an upper queen. */
export type Attack = "R" | "A" | "D" | "upper row" | "upper antidiagonal";

/** Told of each candidate row as it is decided. `attack` is absent for the row that is taken. */
export type OnCandidate = (r: number, attack?: Attack) => void;

/** The offset of an upper queen, which is in none of the rows m + r. */
export const UPPER = -1;

/** On a real board the row search stops by this offset. */
export const MAX_MU = 6;

/** A branch after steps 1 to 3. */
export interface Placement {
  /** The queen is in row m + r, or r is UPPER. */
  r: number;
  symbol: number;
  queue: string;
  tail: number;
}

/** A branch after steps 4 to 6. */
export interface Advance {
  /** How far m moves. Beyond MAX_MU the search was given up, and the step has failed. */
  mu: number;
  /** How far d moves. */
  nu: number;
  /** Q with all that the branch asked for, before its first mu symbols move to Hin. */
  queue: string;
  next: Records;
}

/** A search along the rows, from the offset `first`. */
type Search = (first: number, queue: string, tail: number) => void;

/** A search whose queue is too short asks for a symbol, and goes on with each answer, smaller first. */
function request(
  source: SymbolSource,
  search: Search,
  at: number,
  queue: string,
  tail: number,
): void {
  const labels = source.labels(tail);
  for (let label = 0; label < 4; label++) {
    if (labels & (1 << label)) search(at, queue + label, source.follow(tail, label));
  }
}

/**
 * Whether a stored upper column h has slope * h + G(h) = value: slope 1 asks for a relative row and
 * slope 2 for a relative antidiagonal. Both grow with h, so each scan stops once it is past.
 */
function storedUpper(columnBits: BitSet, queue: string, slope: number, value: number): boolean {
  for (let h = -1, G = 0; h >= -4 && slope * h + G >= value; h--) {
    if (!(columnBits & (1 << (-1 - h)))) continue;
    if (slope * h + G === value) return true;
    G--;
  }
  for (let h = 0, G = 0; h < queue.length && slope * h + G < value; h++) {
    if (!(symbolAt(queue, h) & COLUMN_BIT)) continue;
    G++;
    if (slope * h + G === value) return true;
  }
  return false;
}

function lowerAttack({ w, R, D, A }: Records, r: number): Attack | undefined {
  if (R & (1 << r)) return "R";
  if (A & (1 << r)) return "A";
  if (D & (1 << (w - r))) return "D";
  return undefined;
}

function upperAttack(columnBits: BitSet, queue: string, z: number, r: number): Attack | undefined {
  if (symbolAt(queue, r) & ROW_BIT) return "upper row";
  return storedUpper(columnBits, queue, 2, z + r) ? "upper antidiagonal" : undefined;
}

/** Steps 1 to 3: the queen and the new symbol of every branch. The records obey Condition 15. */
export function place(
  records: Records,
  source: SymbolSource,
  onCandidate?: OnCandidate,
): Placement[] {
  const { w, z } = records;
  const columnBits = source.columnBits(records.hin);
  const placements: Placement[] = [];

  function tryFrom(first: number, queue: string, tail: number): void {
    let r = first;
    let needed = z;
    for (; r <= w && queue.length >= needed; r++) {
      let attack = lowerAttack(records, r);
      if (!attack) {
        needed = 1 + Math.max(r, (z + r) >> 1);
        if (queue.length < needed) break;
        attack = upperAttack(columnBits, queue, z, r);
      }
      onCandidate?.(r, attack);
      if (!attack) break;
    }
    if (queue.length < needed) {
      request(source, tryFrom, r, queue, tail);
      return;
    }
    const rowBit = storedUpper(columnBits, queue, 1, z) ? ROW_BIT : 0;
    const symbol = (r > w ? COLUMN_BIT : 0) | rowBit;
    placements.push({ r: r > w ? UPPER : r, symbol, queue, tail });
  }

  tryFrom(0, records.queue, records.tail);
  return placements;
}

/** Steps 4 to 6: the successors of one placement. */
export function advance(records: Records, placement: Placement, source: SymbolSource): Advance[] {
  const { w, z } = records;
  const { r } = placement;
  const R = r === UPPER ? records.R : records.R | (1 << r);
  const A = r === UPPER ? records.A : records.A | (1 << r);
  const D = r === UPPER ? records.D : records.D | (1 << (w - r));
  let nu = 0;
  while (D & (1 << nu)) nu++;
  const advances: Advance[] = [];

  function search(first: number, queue: string, tail: number): void {
    let mu = first;
    for (; mu <= MAX_MU; mu++) {
      if (queue.length <= mu) {
        request(source, search, mu, queue, tail);
        return;
      }
      if (!(R & (1 << mu) || symbolAt(queue, mu) & ROW_BIT)) break;
    }
    let hin = records.hin;
    let passed = 0;
    for (let h = 0; h < mu; h++) {
      const symbol = symbolAt(queue, h);
      hin = source.follow(hin, symbol);
      if (symbol & COLUMN_BIT) passed++;
    }
    const next = {
      w: w + 1 - mu - nu,
      z: z + 1 - mu - passed,
      R: R >> mu,
      D: D >> nu,
      A: A >> (mu + 1),
      hin,
      queue: queue.slice(mu),
      tail,
    };
    advances.push({ mu, nu, queue, next });
  }

  search(0, placement.queue, placement.tail);
  return advances;
}
