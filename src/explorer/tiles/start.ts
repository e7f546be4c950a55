// The state at stage 131 and the word of block 2, from the rule's first columns.
import { layOutRule } from "../../model/board/layout.ts";
import type { Rule } from "../../model/board/rule.ts";
import { treeUpTo } from "../../numbers/zeckendorf.ts";
import {
  FIRST_COLUMN,
  FIRST_STAGE,
  H,
  SETS_BYTES,
  UPPER,
  UPPER_ROW,
  WORD_BYTES,
} from "./layout.ts";

interface Piece {
  m: number;
  y: number;
  upper: boolean;
  offset: number;
}

export interface Start {
  state: Int32Array;
  word: Int32Array;
}

export function recentColumns({ leaps }: Rule): number {
  return Math.max(0, ...leaps.map(([K]) => K));
}

export function stateBytes(rule: Rule): number {
  return SETS_BYTES + 4 * Math.ceil(recentColumns(rule) / 4);
}

const { s, p } = treeUpTo(FIRST_COLUMN + 1);
const [a, n, b] = [FIRST_STAGE - H, FIRST_COLUMN, s[FIRST_COLUMN]];

/** A line that has left the band empty by stage 131, if there is one. */
function emptyLine(pieces: Piece[]): string | undefined {
  const rows = new Set(pieces.map(({ y }) => y));
  for (let y = 0; y < a - H; y++) if (!rows.has(y)) return `row ${y} is still empty in column ${n}`;
  const diagonals = new Set(pieces.map(({ m, y }) => y - m));
  for (let d = a + H - n + 1; d < b - H - n; d++) {
    if (!diagonals.has(d)) return `diagonal ${d} is still empty in column ${n}`;
  }
  return undefined;
}

function masksOf(pieces: Piece[], greedy: boolean): bigint[] {
  const mask = (among: Piece[], bitOf: (piece: Piece) => number, bits = 128): bigint =>
    among
      .map(bitOf)
      .filter((bit) => bit >= 0 && bit < bits)
      .reduce((all, bit) => all | (1n << BigInt(bit)), 0n);
  const lower = pieces.filter(({ upper }) => !upper);
  const upper = pieces.filter(({ upper }) => upper);
  const read = upper.filter(({ m }) => m < FIRST_STAGE);
  const antidiagonals = mask(greedy ? [...lower, ...read] : [], ({ m, y }) => y + m - a - n + H);
  return [
    mask([...lower, ...upper.filter(({ y }) => y < FIRST_STAGE)], ({ y }) => y - a + H),
    mask(lower, ({ m, y }) => y - m - (a - n) + H + 1, 2 * H + 2),
    antidiagonals,
    antidiagonals >> 64n,
    mask(upper, ({ y }) => y - b + H),
    mask(upper, ({ m, y }) => y - m - (b - n) + H),
    mask(greedy ? upper : [], ({ m, y }) => y + m - b - n + H),
    mask(read, ({ y }) => y - n),
  ];
}

/** The start, or how the first columns leave the band. */
export function startOf(rule: Rule): Start | string {
  const layers = layOutRule(rule, n).map((rows) =>
    Array.from(
      rows,
      (y, m): Piece => ({ m, y, upper: y >= m, offset: y - (y >= m ? s[m] : p[m]) }),
    ),
  );
  const far = layers.flat().find(({ offset }) => Math.abs(offset) > H);
  if (far) return `column ${far.m} has an offset beyond ${H}`;
  const state = new DataView(new ArrayBuffer(layers.length * stateBytes(rule)));
  const word = new Uint8Array(layers.length * WORD_BYTES);
  word[WORD_BYTES - 1] = 1;
  const byteOf = ({ upper, offset }: Piece): number => (upper ? UPPER : 0) + offset + H;

  for (const [value, pieces] of layers.entries()) {
    const fault = emptyLine(pieces);
    if (fault) return fault;
    const at = value * stateBytes(rule);
    for (const [i, mask] of masksOf(pieces, rule.game === "greedy").entries()) {
      state.setBigUint64(at + 8 * i, mask, true);
    }
    for (const [i, piece] of pieces.slice(n - recentColumns(rule)).entries()) {
      state.setUint8(at + SETS_BYTES + i, byteOf(piece));
    }
    const letters = value * WORD_BYTES - FIRST_STAGE;
    for (const piece of pieces.filter(({ upper }) => upper)) {
      if (piece.m >= FIRST_STAGE) word[letters + piece.m] |= byteOf(piece);
      if (piece.y >= FIRST_STAGE && piece.y < n) word[letters + piece.y] |= UPPER_ROW;
    }
  }
  return { state: new Int32Array(state.buffer), word: new Int32Array(word.buffer) };
}
