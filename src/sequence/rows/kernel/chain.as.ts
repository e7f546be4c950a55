// A byte holds four symbols, the earliest in its lowest two bits. A paused record is the address of
// its slots, one for each byte that it can read. ../chain.ts builds them.
// biome-ignore lint/style/useImportType: AssemblyScript has no imports of types alone
import { Block, writeTwelve } from "./block.as";

/** What a copy does on one byte. */
@unmanaged
class Slot {
  /** The record in which it pauses next. */
  next: u32;
  /** The symbols that it writes, above 8 bits that say how many bits those take. */
  word: u32;
}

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
      const slot = changetype<Slot>(record + 8 * u32(load<u8>(input++)));
      record = slot.next;
      const word = slot.word;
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
 * where it stopped. `bases` holds the lower and the upper base. The block of the slot at address
 * a is at `blocks` + 8a.
 */
export function fillChain(out: usize, full: usize, top: Copy, bases: usize, blocks: usize): usize {
  const source = changetype<Copy>(top.source);
  while (out < full) {
    if (source.unread === source.end) refill(source);
    const end = source.end;
    let input = source.unread;
    let record = top.record;
    let lower = load<u64>(bases);
    let upper = load<u64>(bases, 8);
    do {
      const slot = record + 8 * u32(load<u8>(input++));
      record = changetype<Slot>(slot).next;
      const block = changetype<Block>(blocks + 8 * slot);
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
