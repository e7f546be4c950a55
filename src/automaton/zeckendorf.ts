import { floorPhi } from "../numbers/integers.ts";

/** s(n): the first child of column n, whose Zeckendorf digits are those of n and a 0. */
export function firstChild(n: bigint): bigint {
  return floorPhi(n + 1n) - 1n;
}

/** p(n): the parent of column n, whose digits are those of n without the last. */
export function parent(n: bigint): bigint {
  return floorPhi(n + 2n) - n - 3n;
}

/** The Zeckendorf digits of n, largest first, with the weights ..., 5, 3, 2, 1. Zero has none. */
export function zeckendorf(n: bigint): number[] {
  let [smaller, larger] = [1n, 1n];
  let length = 0;
  for (; larger <= n; length++) [smaller, larger] = [larger, smaller + larger];
  const digits: number[] = [];
  for (let rest = n; digits.length < length; [smaller, larger] = [larger - smaller, smaller]) {
    const fits = smaller <= rest;
    if (fits) rest -= smaller;
    digits.push(fits ? 1 : 0);
  }
  return digits;
}

/** The column with these digits, largest first. */
export function fromZeckendorf(digits: number[]): bigint {
  let [n, s] = [0n, 0n];
  for (const digit of digits) [n, s] = [s + BigInt(digit), s + n + BigInt(2 * digit)];
  return n;
}
