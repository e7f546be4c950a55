// Automata to try on the checker, made and judged without its code.
import { readFileSync } from "node:fs";
import { decode } from "@msgpack/msgpack";
import { certificatePath, root } from "../certificates.ts";
import { solveRanges } from "./solver.ts";

export const committedBytes = readFileSync(certificatePath("automaton"));
export const guessedBytes = readFileSync(
  `${root}test/fixtures/automaton-guessed-from-1e8-columns.msgpack`,
);

/** A fresh copy of the committed certificate's value. */
export function committed() {
  return decode(committedBytes);
}

/** A certificate for these states, with their own correct ranges. */
export function certificateOf(states) {
  return { format: "greedy-queens", kind: "automaton", version: 1, states, ...solveRanges(states) };
}

/** A seeded source of integers in 0..bound-1. */
export function random(seed) {
  let x = seed;
  return (bound) => {
    x = (x * 48271) % 2147483647;
    return x % bound;
  };
}

/** The states of a seeded random automaton whose children and offsets have the right shape. */
export function randomStates(pairs, seed) {
  const below = random(seed);
  // Even states are long.
  return Array.from({ length: 2 * pairs }, (_, v) => {
    const first = v === 0 ? 0 : 2 * below(pairs);
    const children = v % 2 === 0 ? [first, 2 * below(pairs) + 1] : [first];
    return [children, "UL"[below(2)], below(11) - 5];
  });
}

/** The states that occur, each numbered after a parent. `pick` chooses among those waiting. */
export function renumbered(states, pick = () => 0) {
  const numbers = new Map();
  const waiting = [0];
  while (waiting.length > 0) {
    const [v] = waiting.splice(pick(waiting.length), 1);
    if (numbers.has(v)) continue;
    numbers.set(v, numbers.size);
    waiting.push(...states[v][0]);
  }
  return [...numbers.keys()].map((v) => {
    const [children, ...claim] = states[v];
    return [children.map((child) => numbers.get(child)), ...claim];
  });
}

/** Gives u's child by the digit t a copy of its state, and returns the copy. */
export function split(states, u, t) {
  const copy = structuredClone(states[states[u][0][t]]);
  states[u][0][t] = states.push(copy) - 1;
  return copy;
}

/** The Zeckendorf digits of n > 0, largest first. */
function digitsOf(n) {
  const places = [];
  for (let [a, b] = [1n, 2n]; a <= n; [a, b] = [b, a + b]) places.unshift(a);
  let rest = BigInt(n);
  return places.map((place) => {
    if (place > rest) return 0;
    rest -= place;
    return 1;
  });
}

/** Splits states until column n > 0 has one of its own, and returns that state. */
export function ownState(states, n) {
  let u = 0;
  for (const t of digitsOf(n)) {
    split(states, u, t);
    u = states[u][0][t];
  }
  return states[u];
}

/** The committed automaton, but for the queens of some columns, each moved by so many rows. */
export function withQueensMoved(moves) {
  const { states } = committed();
  for (const [n, rows] of moves) ownState(states, n)[2] += rows;
  return renumbered(states);
}

/** The first column in which an automaton's side or offset is not the committed one's, if any. */
export function firstWrongColumn(states) {
  const right = committed().states;
  const seen = new Set(["0,0"]);
  const queue = [[0, 0, 0n, 0n]];
  for (const [u, v, n, s] of queue) {
    if (states[u][1] !== right[v][1] || states[u][2] !== right[v][2]) return n;
    for (const [t, child] of states[u][0].entries()) {
      const pair = [child, right[v][0][t]];
      if (!seen.has(String(pair))) queue.push([...pair, s + BigInt(t), s + n + BigInt(2 * t)]);
      seen.add(String(pair));
    }
  }
  return undefined;
}

/** The committed automaton, in which each state also keeps the value of `next` along the digits. */
export function withCounter(size, next) {
  const { states } = committed();
  const pairs = states.flatMap(([children, ...claim]) =>
    Array.from({ length: size }, (_, k) => [
      children.map((child, t) => child * size + (child === 0 ? 0 : next(k, t) % size)),
      ...claim,
    ]),
  );
  return renumbered(pairs);
}
