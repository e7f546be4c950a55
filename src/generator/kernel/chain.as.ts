// A byte holds four symbols, the earliest in its lowest two bits. The slot of a paused record and a
// byte is their sum. ../chain.ts builds the tables, which give for each slot:
//   nexts   16 bits: the next paused record
//   words   32 bits: the symbols written, above 8 bits that say how many bits those take
//   blocks  64 bytes: the rows of the same columns
// biome-ignore lint/style/useImportType: AssemblyScript has no imports of types alone
import { Block, writeTwelve } from "./block.as";

let nexts: usize = 0;
let words: usize = 0;

/** A copy of the step. Its buffer follows it. */
@unmanaged
class Copy {
  /** Written symbols that do not yet fill a byte. */
  pending: u64;
  pendingBits: u32;
  record: u32;
  /** The copy that writes this one's input, or 0 for the last. */
  source: usize;
  /** A refill stops once the buffer has this many bytes. */
  capacity: u32;
  /** The part of the buffer that is written and not yet read. */
  unread: usize;
  end: usize;
}

/** Puts a copy at its first pause, with the opening's symbols in its buffer. */
export function startCopy(
  copy: Copy,
  source: usize,
  capacity: u32,
  record: u32,
  opening: u64,
  bits: u32,
): void {
  copy.source = source;
  copy.capacity = capacity;
  copy.record = record;
  copy.unread = changetype<usize>(copy) + offsetof<Copy>();
  store<u64>(copy.unread, opening);
  copy.end = copy.unread + (bits >> 3);
  copy.pending = opening >> (bits & ~7);
  copy.pendingBits = bits & 7;
}

/** Runs a copy whose buffer has all been read, until it is full again. */
function refill(copy: Copy): void {
  if (copy.source === 0) unreachable();
  const source = changetype<Copy>(copy.source);
  let out = changetype<usize>(copy) + offsetof<Copy>();
  const full = out + copy.capacity;
  copy.unread = out;
  while (out < full) {
    if (source.unread === source.end) refill(source);
    const end = source.end;
    let input = source.unread;
    let record = copy.record;
    let pending = copy.pending;
    let bits = copy.pendingBits;
    do {
      const slot = record + load<u8>(input++);
      record = load<u16>(nexts + 2 * slot);
      const word = load<u32>(words + 4 * slot);
      pending |= u64(word >> 8) << bits;
      bits += word & 255;
      store<u64>(out, pending);
      out += bits >> 3;
      pending >>= bits & ~7;
      bits &= 7;
    } while (input < end && out < full);
    source.unread = input;
    copy.record = record;
    copy.pending = pending;
    copy.pendingBits = bits;
  }
  copy.end = out;
}

/**
 * Runs the top copy, which writes rows in place of symbols, until it is at or past `full`. Returns
 * where it stopped. `bases` holds the lower and the upper base.
 */
export function fillChain(
  out: usize,
  full: usize,
  top: Copy,
  bases: usize,
  nextTable: usize,
  wordTable: usize,
  blocks: usize,
): usize {
  nexts = nextTable;
  words = wordTable;
  const source = changetype<Copy>(top.source);
  while (out < full) {
    if (source.unread === source.end) refill(source);
    const end = source.end;
    let input = source.unread;
    let record = top.record;
    let lower = load<u64>(bases);
    let upper = load<u64>(bases, 8);
    do {
      const slot = record + load<u8>(input++);
      record = load<u16>(nextTable + 2 * slot);
      const block = changetype<Block>(blocks + 64 * slot);
      const entries = changetype<usize>(block) + offsetof<Block>();
      inline.always(writeTwelve(out, entries, i64x2.splat(lower), i64x2.splat(upper - lower)));
      out += 8 * block.columns;
      lower += block.lowerStep;
      upper += block.upperStep;
    } while (input < end && out < full);
    source.unread = input;
    top.record = record;
    store<u64>(bases, lower);
    store<u64>(bases, upper, 8);
  }
  return out;
}
