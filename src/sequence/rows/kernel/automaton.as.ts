// biome-ignore lint/style/useImportType: AssemblyScript has no imports of types alone
import { Block, writeTwelve } from "./block.as";

/** A block is the 55 or 89 descendants of a column. */
const BLOCK_LEVELS = 9;

/** A state of the automaton, as ../automaton.ts lays it out. States are known by their addresses. */
@unmanaged
class State {
  /** Two addresses. The second means nothing unless the state is long. */
  children: u64;
  /** 1 or 0. */
  long: u32;
  /** The block entry of its offset. */
  entry: i32;
  /** The address of its block, or 0 until that is first needed. */
  block: usize;
}

/** Where the next block goes. */
let spare: usize = 0;

/** Says where there is room for a block of every state. */
export function keepBlocksAt(address: usize): void {
  spare = address;
}

/**
 * Lists the states of a column's descendants so many levels down, from `list` up to the address
 * returned. Each level is written after the one before, and the last is moved to the front.
 */
function descend(state: State, levels: u32, list: usize): usize {
  store<State>(list, state);
  let at = list;
  let end = list + 4;
  for (; levels > 0; levels--) {
    for (const levelEnd = end; at < levelEnd; at += 4) {
      const parent = load<State>(at);
      store<u64>(end, parent.children);
      end += 4 + 4 * parent.long;
    }
  }
  memory.copy(list, at, end - at);
  return list + (end - at);
}

/** The long columns are the first children, so p rises by one at each, and s by two after it. */
function makeBlock(state: State, list: usize): void {
  const end = descend(state, BLOCK_LEVELS, list);
  const block = changetype<Block>(spare);
  state.block = spare;
  spare += offsetof<Block>();
  let s = 0;
  let p = -1;
  for (let at = list; at < end; at += 4, spare += 4) {
    const column = load<State>(at);
    p += column.long;
    store<i32>(spare, column.entry + select<i32>(s, p, column.entry < 0));
    s += 1 + column.long;
  }
  block.columns = u32(end - list) / 4;
  block.lowerStep = p + 1;
  block.upperStep = s;
}

/** Writes the rows of the blocks whose addresses are listed from `list` up to `end`. */
function writeBlocks(out: usize, list: usize, end: usize, lower: u64, upper: u64): void {
  for (; list < end; list += 4) {
    const block = load<Block>(list);
    const lowers = i64x2.splat(lower);
    const gaps = i64x2.splat(upper - lower);
    const next = out + 8 * block.columns;
    let entries = changetype<usize>(block) + offsetof<Block>();
    do {
      inline.always(writeTwelve(out, entries, lowers, gaps));
      entries += 48;
      out += 96;
    } while (out < next);
    out = next;
    lower += block.lowerStep;
    upper += block.upperStep;
  }
}

/** Writes the rows of a column's descendants, at least nine levels down. `list` is room to work in. */
export function fillTree(
  out: usize,
  state: State,
  levels: u32,
  lower: u64,
  upper: u64,
  list: usize,
): void {
  const end = descend(state, levels - BLOCK_LEVELS, list);
  for (let at = list; at < end; at += 4) {
    const above = load<State>(at);
    if (above.block === 0) makeBlock(above, end);
    store<usize>(at, above.block);
  }
  writeBlocks(out, list, end, lower, upper);
}
