// The automaton engine. Columns in the same state have the same descendants any number of levels
// down, with the same rows up to two bases: p and s of the first descendant.
import { statesAlong } from "../automaton/lookup.ts";
import { shippedAutomaton as automaton } from "../automaton/shipped.ts";
import { firstChild, fromZeckendorf, parent, zeckendorf } from "../automaton/zeckendorf.ts";
import { type Block, blockWords, LOWER_SHIFT, UPPER_SHIFT } from "./block.ts";
import { BATCH_ROWS, type Kernel, startKernel } from "./kernel.ts";

/** A block is the 34 or 55 descendants of a column. */
const BLOCK_LEVELS = 8;
/** A batch is the 1597 or 2584 descendants of a column, in 34 or 55 blocks. */
const BATCH_LEVELS = 16;

/** Rows beyond 64 bits may have 100,000 digits each, so few are handed on at a time. */
const WIDE_BATCH_ROWS = 64;

/** The descendants of a state, as the addresses of their blocks from `list` up to `end`. */
interface Subtree {
  list: number;
  end: number;
  columns: number;
  lowerStep: bigint;
  upperStep: bigint;
}

interface Tables {
  kernel: Kernel<"rows">;
  subtrees: Subtree[];
}

function descendants(levels: number): number[][] {
  let runs = automaton.map((_, state) => [state]);
  for (let level = 0; level < levels; level++) {
    const above = runs;
    runs = automaton.map(({ children: [first, second] }) =>
      second === undefined ? above[first] : above[first].concat(above[second]),
    );
  }
  return runs;
}

/** The block of a run of states that holds all the children of its columns' parents. */
function blockOf(run: number[]): Block {
  let [p, s] = [-1, 0];
  const queens = run.map((state) => {
    const { children, side, offset } = automaton[state];
    // The long columns are the first children.
    if (children.length === 2) p++;
    const queen = { upper: side === "U", above: (side === "U" ? s : p) + offset };
    s += children.length;
    return queen;
  });
  return { queens, lowerStep: p + 1, upperStep: s };
}

function buildTables(): Tables {
  const blocks = descendants(BLOCK_LEVELS).map(blockOf);
  // Many states share a block, and storing it once keeps the table in cache.
  const words: number[] = [];
  const known = new Map<string, number>();
  const offsets = blocks.map(blockWords).map((block) => {
    const key = block.join();
    if (!known.has(key)) known.set(key, 4 * (words.push(...block) - block.length));
    return known.get(key) as number;
  });
  const runs = descendants(BATCH_LEVELS - BLOCK_LEVELS);
  const listed = runs.reduce((total, run) => total + run.length, 0);
  const kernel = startKernel({ rows: 8 * BATCH_ROWS, blocks: 4 * words.length, lists: 4 * listed });
  const memory = new Int32Array(kernel.memory);
  memory.set(words, kernel.at.blocks / 4);
  let end = kernel.at.lists;
  const subtrees = runs.map((run) => {
    const list = end;
    let [columns, lowerStep, upperStep] = [0, 0, 0];
    for (const state of run) {
      memory[end / 4] = kernel.at.blocks + offsets[state];
      end += 4;
      columns += blocks[state].queens.length;
      lowerStep += blocks[state].lowerStep;
      upperStep += blocks[state].upperStep;
    }
    return { list, end, columns, lowerStep: BigInt(lowerStep), upperStep: BigInt(upperStep) };
  });
  return { kernel, subtrees };
}

/** Moves a path of states, from state 0 down to a column, on to the next column. */
function moveOn(path: number[]): void {
  let level = path.length - 1;
  while (level > 0 && path[level] === automaton[path[level - 1]].children.at(-1)) level--;
  // Column 0 is its own first child, so the path can always begin one level higher.
  if (level === 0) {
    path.unshift(0);
    level = 1;
  }
  path[level] = automaton[path[level - 1]].children[1];
  while (++level < path.length) path[level] = automaton[path[level - 1]].children[0];
}

/** One kernel serves every run, since it keeps nothing between calls. */
let tables: Tables | undefined;

/** The rows from a column on, without end. The next batch of any run overwrites a typed array. */
export function* automatonBatches(from: bigint): Generator<BigUint64Array | bigint[]> {
  tables ??= buildTables();
  const { kernel, subtrees } = tables;
  const { run, memory, at } = kernel;
  const digits = zeckendorf(from);
  const path = statesAlong(automaton, digits.slice(0, -BATCH_LEVELS));
  let skip = Number(fromZeckendorf(digits.slice(-BATCH_LEVELS)));
  let lower = parent(from - BigInt(skip)) + LOWER_SHIFT;
  let upper = firstChild(from - BigInt(skip)) + UPPER_SHIFT;

  for (; ; moveOn(path), skip = 0) {
    const { list, end, columns, lowerStep, upperStep } = subtrees[path[path.length - 1]];
    const rows = new BigUint64Array(memory, at.rows + 8 * skip, columns - skip);
    // The shift of the upper base is far more than any entry.
    if (upper < 2n ** 64n) {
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
