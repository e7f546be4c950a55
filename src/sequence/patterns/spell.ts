// A state's block at level k is the word that its descendants spell, k levels down.
import { adjacentPairs } from "../../model/automaton/pairs.ts";
import type { WordTree } from "../../model/automaton/words.ts";

/** The blocks of the first level at which each has at least `length` letters. */
function blocksOfAtLeast(tree: WordTree, length: number): { level: number; blocks: string[] } {
  let blocks = tree.map(({ letter }) => letter);
  let level = 0;
  for (; blocks.some((block) => block.length < length); level++) {
    const above = blocks;
    blocks = tree.map(({ children }) => children.map((child) => above[child]).join(""));
  }
  return { level, blocks };
}

/** Every word of this length that occurs anywhere. */
export function factors(tree: WordTree, length: number): Set<string> {
  const { blocks } = blocksOfAtLeast(tree, length);
  const found = new Set<string>();
  for (const { left, right } of adjacentPairs(tree)) {
    const both = blocks[left] + blocks[right];
    for (let at = 0; at < blocks[left].length; at++) found.add(both.slice(at, at + length));
  }
  return found;
}

/** A function that gives the letters of any stretch of columns. */
export function speller(tree: WordTree): (from: bigint, length: number) => string {
  const { level: lowest, blocks } = blocksOfAtLeast(tree, 500);
  // A long state's block at level k has sizes[k + 1] letters, and a short state's has sizes[k].
  const sizes = [1n, 1n];

  function part(state: number, level: number, from: bigint, to: bigint): string {
    if (level === lowest) return blocks[state].slice(Number(from), Number(to));
    const [first, second] = tree[state].children;
    const seam = sizes[level];
    if (to <= seam) return part(first, level - 1, from, to);
    if (from >= seam) return part(second, level - 1, from - seam, to - seam);
    return part(first, level - 1, from, seam) + part(second, level - 1, 0n, to - seam);
  }

  return (from, length) => {
    const to = from + BigInt(length);
    while (sizes.length < lowest + 2 || sizes[sizes.length - 1] < to) {
      sizes.push(sizes[sizes.length - 1] + sizes[sizes.length - 2]);
    }
    return part(0, sizes.length - 2, from, to);
  };
}
