import { readFileSync } from "node:fs";
import { decode } from "@msgpack/msgpack";
import { certificatePath } from "../certificates.ts";

export const committedBytes = readFileSync(certificatePath("automaton"));

/** A fresh copy of the committed certificate's value. */
export function committed() {
  return decode(committedBytes);
}

/** The states of a seeded random automaton whose children and offsets have the right shape. */
export function randomStates(pairs, seed) {
  let x = seed;
  const below = (bound) => {
    x = (x * 48271) % 2147483647;
    return x % bound;
  };
  // Even states are long.
  return Array.from({ length: 2 * pairs }, (_, v) => {
    const first = v === 0 ? 0 : 2 * below(pairs);
    const children = v % 2 === 0 ? [first, 2 * below(pairs) + 1] : [first];
    return [children, "UL"[below(2)], below(11) - 5];
  });
}
