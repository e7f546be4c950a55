import { recurring } from "./classes.ts";
import type { WordTree } from "./words.ts";

/** Two states that stand in neighbouring columns. Pair 0 is that of columns 0 and 1. */
export interface Pair {
  left: number;
  right: number;
  /** The pairs that begin at the children of the left state. */
  children: number[];
  /** Whether it stands in infinitely many places. */
  recurs: boolean;
}

/** Every pair of states that occurs. */
export function adjacentPairs(tree: WordTree): Pair[] {
  const pairs: Pair[] = [];
  const numbers = new Map<number, number>();
  const numberOf = (left: number, right: number): number => {
    const key = left * tree.length + right;
    if (!numbers.has(key))
      numbers.set(key, pairs.push({ left, right, children: [], recurs: true }) - 1);
    return numbers.get(key) as number;
  };
  numberOf(0, tree[0].children[1]);
  for (const pair of pairs) {
    const { children } = tree[pair.left];
    const level = [...children, tree[pair.right].children[0]];
    pair.children = children.map((child, digit) => numberOf(child, level[digit + 1]));
  }
  for (const [index, recurs] of recurring(pairs).entries()) pairs[index].recurs = recurs;
  return pairs;
}
