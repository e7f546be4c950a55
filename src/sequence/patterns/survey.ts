// Decides where a pattern occurs in a word, for all columns at once. docs/automaton.md has the argument.
import { firstColumns } from "../../model/automaton/first-columns.ts";
import { adjacentPairs, type Pair } from "../../model/automaton/pairs.ts";
import type { WordTree } from "../../model/automaton/words.ts";
import { firstChild } from "../../numbers/zeckendorf.ts";
import type { OnProgress } from "../../progress.ts";
import { join, type Search, type Spot, type Summary, summariseLetter } from "./summary.ts";

/** Consecutive occurrences, counted from a block that really begins at column `base`. */
export interface Run {
  base: bigint;
  spots: Spot[];
}

export interface Survey {
  first?: bigint;
  /** How many occurrences there are, unless infinitely many. */
  count?: bigint;
  /** Any `kept` + 1 consecutive occurrences, with the letters between, appear in one of these, at their first place. */
  runs: Run[];
  /** The pairs, and how many occurrences begin in each one's left block at a level of long enough blocks. */
  pairs: Pair[];
  counts: bigint[];
  /** The length of each pair's left block at that level. */
  lengths: bigint[];
}

/** Far more levels than it takes for every state to appear below every other. */
const MAX_LEVEL = 500;

export function survey(tree: WordTree, search: Search, onProgress?: OnProgress): Survey {
  const pairs = adjacentPairs(tree);
  const runs: Run[] = [];
  let level = 0;
  let blocks = tree.map(({ letter }) => summariseLetter(search, letter));
  // Where the block of each state's first column begins, at this level and the next.
  let bases = firstColumns(tree).map((n) => [n, firstChild(n)]);

  function joinAt(base: bigint, a: Summary, b: Summary): Summary {
    const { joined, seam } = join(search, a, b);
    if (seam.length > 1) runs.push({ base, spots: seam });
    return joined;
  }

  function descendUntil(done: () => boolean): void {
    for (; !done(); level++) {
      if (level === MAX_LEVEL)
        throw new Error("the automaton's states do not recur below one another");
      onProgress?.({ stage: "levels", done: level });
      const above = blocks;
      bases = bases.map(([n, s]) => [s, s + n]);
      blocks = tree.map(({ children: [first, second] }, state) =>
        second === undefined ? above[first] : joinAt(bases[state][0], above[first], above[second]),
      );
    }
  }

  // From here on an occurrence lies within two neighbouring blocks.
  descendUntil(() => blocks.every(({ size }) => size.columns >= search.pattern.length));
  const counts = pairs.map(
    ({ left, right }) =>
      join(search, blocks[left], blocks[right]).joined.count - blocks[right].count,
  );
  const lengths = pairs.map(({ left }) => blocks[left].size.columns);
  const tally = { runs, pairs, counts, lengths };

  if (!pairs.some(({ recurs }, i) => recurs && counts[i] > 0n)) {
    // A pair that does not recur stands only in columns with fewer digits than there are such pairs.
    const last = level + pairs.filter(({ recurs }) => !recurs).length + 1;
    descendUntil(() => level === last);
    return { ...tally, first: blocks[0].firsts[0]?.columns, count: blocks[0].count };
  }

  // From here on `kept` + 1 consecutive occurrences lie within two neighbouring blocks.
  descendUntil(() => blocks.every(({ count }) => count >= search.kept));
  for (const [index, column] of firstColumns(pairs).entries()) {
    let [n, s] = [column, firstChild(column)];
    for (let i = 0; i < level; i++) [n, s] = [s, s + n];
    joinAt(n, blocks[pairs[index].left], blocks[pairs[index].right]);
  }
  return { ...tally, first: blocks[0].firsts[0].columns };
}
