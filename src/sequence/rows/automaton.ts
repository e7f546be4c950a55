// The automaton engine. Columns in the same state have the same descendants any number of levels
// down, with the same rows up to two bases: p and s of the first descendant.
import { type Automaton, isLong, rowsAlong } from "../../model/automaton/automaton.ts";
import { moveOn, statesAlong } from "../../model/automaton/lookup.ts";
import { firstChild, fromZeckendorf, parent, zeckendorf } from "../../numbers/zeckendorf.ts";
import { type Block, blockWords, LOWER_SHIFT, UPPER_SHIFT } from "./block.ts";
import { BATCH_ROWS, type Kernel, startKernel } from "./kernel.ts";

/** A block is the 55 or 89 descendants of a column. */
const BLOCK_LEVELS = 9;
/** A batch is the 1597 or 2584 descendants of a column, in 21 or 34 blocks. */
const BATCH_LEVELS = 16;

/** Rows beyond 64 bits may have 100,000 digits each, so few are handed on at a time. */
const WIDE_BATCH_ROWS = 64;
const WIDE = 2n ** 64n;

/** The descendants of a state, as the addresses of their blocks from `list` up to `end`. */
interface Subtree {
  list: number;
  end: number;
  columns: number;
  lowerStep: bigint;
  upperStep: bigint;
}

interface Tables {
  automaton: Automaton;
  /** The blocks, and then the lists, for the start of a kernel's memory. */
  words: Int32Array;
  subtrees: Subtree[];
}

/** The states of a column's descendants so many levels down, from left to right. */
function descendants(
  automaton: Automaton,
  state: number,
  levels: number,
  found: number[] = [],
): number[] {
  if (levels === 0) found.push(state);
  else
    for (const child of automaton[state].children) descendants(automaton, child, levels - 1, found);
  return found;
}

/** The block of a run of states that holds all the children of its columns' parents. */
function blockOf(automaton: Automaton, run: number[]): Block {
  const states = run.map((state) => automaton[state]);
  const queens = rowsAlong(states).map((above, i) => ({ upper: states[i].side === "U", above }));
  const lowerStep = states.filter(isLong).length;
  return { queens, lowerStep, upperStep: run.length + lowerStep };
}

function buildTables(automaton: Automaton): Tables {
  const words: number[] = [];

  // Many states share a block, and storing it once keeps the table in cache.
  const addresses = new Map<string, number>();
  const blocks = automaton.map((_, state) => {
    const block = blockOf(automaton, descendants(automaton, state, BLOCK_LEVELS));
    const key = String.fromCharCode(
      ...block.queens.map(({ upper, above }) => 2 * above + Number(upper)),
    );
    const address = addresses.get(key) ?? 4 * words.length;
    if (!addresses.has(key)) words.push(...blockWords(block));
    addresses.set(key, address);
    const { queens, lowerStep, upperStep } = block;
    return { address, columns: queens.length, lowerStep, upperStep };
  });

  const subtrees = automaton.map((_, state) => {
    const run = descendants(automaton, state, BATCH_LEVELS - BLOCK_LEVELS).map(
      (below) => blocks[below],
    );
    const total = (key: "columns" | "lowerStep" | "upperStep"): number =>
      run.reduce((sum, block) => sum + block[key], 0);
    const list = 4 * words.length;
    const end = 4 * words.push(...run.map(({ address }) => address));
    const [lowerStep, upperStep] = [BigInt(total("lowerStep")), BigInt(total("upperStep"))];
    return { list, end, columns: total("columns"), lowerStep, upperStep };
  });
  return { automaton, words: Int32Array.from(words), subtrees };
}

function loadKernel({ words }: Tables): Kernel<"rows"> {
  // The tables come first, because their addresses count from 0.
  const kernel = startKernel({ tables: words.byteLength, rows: 8 * BATCH_ROWS });
  new Int32Array(kernel.memory).set(words);
  return kernel;
}

function* fill(
  from: bigint,
  { automaton, subtrees }: Tables,
  { run, memory, at }: Kernel<"rows">,
): Generator<BigUint64Array | bigint[]> {
  // Batches have only two lengths, and a new view for each batch would be slow.
  const views = new Map<number, BigUint64Array>();
  const digits = zeckendorf(from);
  const path = statesAlong(automaton, digits.slice(0, -BATCH_LEVELS));
  let skip = Number(fromZeckendorf(digits.slice(-BATCH_LEVELS)));
  let lower = parent(from - BigInt(skip)) + LOWER_SHIFT;
  let upper = firstChild(from - BigInt(skip)) + UPPER_SHIFT;

  for (; ; moveOn(automaton, path), skip = 0) {
    const { list, end, columns, lowerStep, upperStep } = subtrees[path[path.length - 1]];
    let rows = views.get(columns);
    if (!rows) {
      rows = new BigUint64Array(memory, at.rows, columns);
      views.set(columns, rows);
    }
    if (skip > 0) rows = rows.subarray(skip);
    // The shift of the upper base is far more than any entry.
    if (upper < WIDE) {
      run.fillBlocks(at.rows, list, end, lower, upper);
      yield rows;
    } else {
      // Small stand-ins for the bases, far enough apart to tell the sides by.
      const [split, standIn] = [2n ** 32n, 2n ** 33n];
      run.fillBlocks(at.rows, list, end, 0n, standIn);
      const small = rows.slice();
      for (let i = 0; i < small.length; i += WIDE_BATCH_ROWS) {
        yield Array.from(small.subarray(i, i + WIDE_BATCH_ROWS), (row) =>
          row < split ? lower + row : upper + (row - standIn),
        );
      }
    }
    lower += lowerStep;
    upper += upperStep;
  }
}

/** A kernel keeps nothing between calls, and each one costs a WebAssembly memory. */
const prepared = new WeakMap<Automaton, { tables: Tables; shared?: Kernel<"rows"> }>();

/**
 * The rows from a column on, without end. A typed array is overwritten by the run's next batch and,
 * unless the run is `exclusive`, by that of any other.
 */
export function automatonBatches(
  automaton: Automaton,
  from: bigint,
  exclusive = false,
): Generator<BigUint64Array | bigint[]> {
  const kept = prepared.get(automaton) ?? { tables: buildTables(automaton) };
  prepared.set(automaton, kept);
  if (exclusive) return fill(from, kept.tables, loadKernel(kept.tables));
  kept.shared ??= loadKernel(kept.tables);
  return fill(from, kept.tables, kept.shared);
}
