// The tree of columns. docs/proofs/automaton.md derives its identities.
import { floorPhi } from "./integers.ts";

/** s(n): the first child of column n, whose Zeckendorf digits are those of n and a 0. */
export function firstChild(n: bigint): bigint {
  return floorPhi(n + 1n) - 1n;
}

/** p(n): the parent of column n, whose digits are those of n without the last. */
export function parent(n: bigint): bigint {
  return floorPhi(n + 2n) - n - 3n;
}

/** A column n with its first child s. */
export interface TreeNode {
  n: bigint;
  s: bigint;
}

export function nodeAt(n: bigint): TreeNode {
  return { n, s: firstChild(n) };
}

/** The child by the digit 0 or 1. This is s(s(n)) = s(n) + n, and that a first child has two children. */
export function childOf({ n, s }: TreeNode, digit: number): TreeNode {
  return { n: s + BigInt(digit), s: s + n + BigInt(2 * digit) };
}

/** The descendant that some more digits lead to. */
export function descend(node: TreeNode, digits: number[]): TreeNode {
  return digits.reduce(childOf, node);
}

/** s and p of the first columns. */
export function treeUpTo(columns: number): { s: Int32Array; p: Int32Array } {
  const [s, p] = [new Int32Array(columns), new Int32Array(columns)];
  for (let n = 0, child = 0; n < columns; n++) {
    s[n] = child;
    const end = child + (s[p[n]] === n ? 2 : 1);
    for (; child < end; child++) if (child < columns) p[child] = n;
  }
  return { s, p };
}

/** [F(k - 1), F(k)] for k >= 1, by doubling. */
function fibonacci(k: number): [bigint, bigint] {
  if (k === 1) return [0n, 1n];
  const [a, b] = fibonacci(k >> 1);
  const [before, at] = [a * a + b * b, b * (2n * a + b)];
  return k & 1 ? [at, before + at] : [before, at];
}

/** Writes n into the `length` digits from index `at`. Halving keeps long numbers from costing length^2. */
function writeDigits(n: bigint, digits: number[], at: number, length: number): void {
  if (length <= 2000) {
    let [smaller, weight] = fibonacci(length + 1);
    for (let i = 0, rest = n; i < length; i++, [smaller, weight] = [weight - smaller, smaller]) {
      if (weight > rest) continue;
      rest -= weight;
      digits[at + i] = 1;
    }
    return;
  }
  // The leading digits are those of the ancestor k levels up. Its first descendant is near it times phi^k.
  const k = length >> 1;
  const [before, fib] = fibonacci(k);
  const descendant = (x: bigint): bigint => fib * firstChild(x) + before * x;
  let ancestor = n / (fib + 2n * before);
  while (descendant(ancestor) > n) ancestor--;
  while (descendant(ancestor + 1n) <= n) ancestor++;
  writeDigits(ancestor, digits, at, length - k);
  writeDigits(n - descendant(ancestor), digits, at + length - k, k);
}

/** The Zeckendorf digits of n, largest first, with the weights ..., 5, 3, 2, 1. Zero has none. */
export function zeckendorf(n: bigint): number[] {
  if (n === 0n) return [];
  // phi^6 > 16, so six digits are room enough for each hexadecimal one.
  const digits = new Array<number>(6 * n.toString(16).length).fill(0);
  writeDigits(n, digits, 0, digits.length);
  return digits.slice(digits.indexOf(1));
}

/** The column with these digits, largest first. */
export function fromZeckendorf(digits: number[]): bigint {
  return descend({ n: 0n, s: 0n }, digits).n;
}
