// One run of the calculation of docs/proofs/tiles.md, on bit masks. runs.ts lays out the memory.
// Bit i of a mask is the line through square i of the band's part, in the first column of the step.
import { FIRST_COLUMN, FIRST_STAGE, H, UPPER, UPPER_ROW, WORD_BYTES } from "./layout";

const BAND: u64 = (1 << 33) - 1;

/** The sets of one layer. Its recent pieces follow, a byte each. */
@unmanaged
class Sets {
  lowerRows: u64;
  /** One bit up, since a second child's lowest square is on the diagonal below. */
  lowerDiagonals: u64;
  lowerAntidiagonals: u64;
  fartherAntidiagonals: u64;
  upperRows: u64;
  upperDiagonals: u64;
  upperAntidiagonals: u64;
  rowsAhead: u64;
}

/** The rule's leaps follow it, as pairs. */
@unmanaged
class Setting {
  layers: i32;
  greedy: i32;
  recent: i32;
  stateSize: i32;
  leaps: i32;
  s: usize;
  p: usize;
  /** Room for the pieces of a run, and for the squares that lower layers hold in each column. */
  pieces: usize;
  held: usize;
}

function entry(table: usize, index: i32): i32 {
  return load<i32>(table + 4 * index);
}

/** The squares on one side of column m that a leap attacks. `base` is the table s or p. */
function leapt(setting: Setting, m: i32, side: i32, base: usize): u64 {
  const leaps = changetype<usize>(setting) + offsetof<Setting>();
  let squares: u64 = 0;
  for (let i = 0; i < setting.leaps; i++) {
    const from = m - entry(leaps, 2 * i);
    const square = <i32>load<u8>(setting.pieces + from) - side;
    const target = square + entry(leaps, 2 * i + 1) + entry(base, from) - entry(base, m);
    if (<u32>square <= 2 * H && <u32>target <= 2 * H) squares |= (<u64>1) << target;
  }
  return squares;
}

function runLayer(
  setting: Setting,
  sets: Sets,
  word: usize,
  steps: i32,
  first: usize,
  second: usize,
): i32 {
  const s = setting.s;
  const leaps = setting.leaps;
  const pieces = setting.pieces;
  const heldAt = setting.held;
  const greedy = <u64>setting.greedy;
  const recent = changetype<usize>(sets) + offsetof<Sets>();
  for (let i = 0; i < setting.recent; i++) {
    store<u8>(pieces + FIRST_COLUMN - setting.recent + i, load<u8>(recent + i));
  }
  let lowerRows = sets.lowerRows;
  let lowerDiagonals = sets.lowerDiagonals;
  let lowerAnti = sets.lowerAntidiagonals;
  let fartherAnti = sets.fartherAntidiagonals;
  let upperRows = sets.upperRows;
  let upperDiagonals = sets.upperDiagonals;
  let upperAnti = sets.upperAntidiagonals;
  let rowsAhead = sets.rowsAhead;
  let m = FIRST_COLUMN;

  for (let x = FIRST_STAGE; x < FIRST_STAGE + steps; x++) {
    const letter = <i32>load<u8>(word + x - FIRST_STAGE);
    lowerRows |= (<u64>(letter >> 7)) << (2 * H);
    const isUpper = <u64>((letter >> 6) & 1);
    const above = entry(s, x) + (letter & 63) - H - m;
    rowsAhead |= isUpper << above;
    const anti = above + 2 * H;
    lowerAnti |= (isUpper & greedy & <u64>(anti < 64)) << anti;
    fartherAnti |= (isUpper & greedy & <u64>(anti >= 64)) << (anti - 64);

    const children = entry(s, x - H + 1) - m;
    for (let t = 0; t < children; t++, m++) {
      const held = heldAt + 16 * (m - FIRST_COLUMN);
      let taken = lowerRows | (lowerDiagonals >> (1 - t)) | (lowerAnti >> t) | load<u64>(held);
      if (leaps) taken |= leapt(setting, m, 0, setting.p);
      let free = ~taken & BAND;
      let emitted = <i32>((rowsAhead >> t) & 1) * UPPER_ROW;
      if (free) {
        const square = free & -free;
        lowerRows |= square;
        lowerDiagonals |= square << (1 - t);
        lowerAnti |= (square * greedy) << t;
        store<u64>(held, load<u64>(held) | square);
        store<u8>(pieces + m, <u8>ctz(free));
      } else {
        taken = (upperRows >> (2 * t)) | (upperDiagonals >> t) | (upperAnti >> (3 * t));
        if (leaps) taken |= leapt(setting, m, UPPER, s);
        free = ~(taken | load<u64>(held, 8)) & BAND;
        if (!free) return 1;
        const square = free & -free;
        upperRows |= square << (2 * t);
        upperDiagonals |= square << t;
        upperAnti |= (square * greedy) << (3 * t);
        store<u64>(held, load<u64>(held, 8) | square, 8);
        const piece = UPPER + <i32>ctz(free);
        store<u8>(pieces + m, <u8>piece);
        emitted |= piece;
      }
      const place = m - FIRST_COLUMN;
      store<u8>(place < 55 ? first + place : second + place - 55, <u8>emitted);
    }

    // No later column of a step can take a line that has left, so they are tested at its end.
    if (!(lowerRows & 1)) return 2;
    if (!(upperDiagonals & 1) || (children === 2 && !(lowerDiagonals >> (2 * H + 1)))) return 3;
    lowerRows >>= 1;
    lowerDiagonals = (lowerDiagonals << (children - 1)) & (2 * BAND + 1);
    lowerAnti = (lowerAnti >> (children + 1)) | (fartherAnti << (63 - children));
    fartherAnti >>= children + 1;
    upperRows >>= children + 1;
    upperDiagonals >>= 1;
    upperAnti >>= 2 * children + 1;
    rowsAhead >>= children;
  }

  sets.lowerRows = lowerRows;
  sets.lowerDiagonals = lowerDiagonals;
  sets.lowerAntidiagonals = lowerAnti;
  sets.fartherAntidiagonals = fartherAnti;
  sets.upperRows = upperRows;
  sets.upperDiagonals = upperDiagonals;
  sets.upperAntidiagonals = upperAnti;
  sets.rowsAhead = rowsAhead;
  for (let i = 0; i < setting.recent; i++) {
    store<u8>(recent + i, load<u8>(pieces + m - setting.recent + i));
  }
  return 0;
}

/**
 * Takes a state through a word, in place, and writes the children's letters. Returns 0, or else
 * 1, 2 or 3 for a failure of `band`, `rows` or `diagonals`.
 */
export function run(setting: Setting, state: usize, word: usize, first: usize, second: usize): i32 {
  const steps = load<u8>(word + WORD_BYTES - 1) ? 55 : 34;
  memory.fill(setting.held, 0, 16 * 89);
  for (let v = 0; v < setting.layers; v++) {
    const sets = changetype<Sets>(state + v * setting.stateSize);
    const at = v * WORD_BYTES;
    const fault = runLayer(setting, sets, word + at, steps, first + at, second + at);
    if (fault) return fault;
  }
  return 0;
}
