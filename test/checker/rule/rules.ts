// Certificates of the kind `rule` to try on the checker, made without its code.
import { readFileSync } from "node:fs";
import { decode } from "@msgpack/msgpack";
import { root } from "../certificates.ts";
import { committed, ownState, renumbered } from "./automata.ts";
import { solveRanges } from "./solver.ts";

const read = (path) => () => decode(readFileSync(`${root}${path}.msgpack`));

/** A certificate for these states, with their own correct ranges. The rule is `wythoff` unless it says more. */
export function ruleCertificate(rule, states, { low, high } = solveRanges(states)) {
  const header = { format: "greedy-queens", kind: "rule", version: 1 };
  const whole = { game: "wythoff", leaps: [], first: [], value: 0, ...rule };
  return { ...header, rule: whole, states, low, high };
}

// Each of these gives a fresh copy of a true certificate.

export function wythoff() {
  const children = [[0, 1], [2], [3, 1], [2, 1]];
  return ruleCertificate(
    {},
    children.map((list, v) => [list, [["UULU"[v], 0]]]),
  );
}

export function greedy() {
  const { states, ...ranges } = committed();
  const nested = states.map(([children, ...claim]) => [children, [claim]]);
  return ruleCertificate({ game: "greedy" }, nested, ranges);
}

export const leaps23 = read("test/fixtures/wythoff-2-3");
export const value1 = read("certificates/wythoff-value-1");

/** False: the search's first guess for `wythoff leap 4,6 leap 6,4`, from views of 64 columns back. */
export const wrongGuess = read("test/fixtures/wythoff-4-6-guessed-wrongly");

/** The same automaton, said to be that of another rule. */
export function under(sample, change) {
  const certificate = sample();
  Object.assign(certificate.rule, change);
  return certificate;
}

/** The certificate, but for the claims of some columns n > 0: [n, a function that changes them]. */
export function withClaims(sample, ...changes) {
  const { rule, states } = sample();
  for (const [n, change] of changes) change(ownState(states, n)[1]);
  return ruleCertificate(rule, renumbered(states));
}

/** A change for `withClaims`: the piece of layer v in column n moves up by so many rows. */
export const move = (n, rows, v = 0) => [
  n,
  (claims) => claims[v].splice(1, 1, claims[v][1] + rows),
];

const PHI = (1 + Math.sqrt(5)) / 2;
const firstChild = (n) => Math.floor((n + 1) * PHI) - 1;
const parent = (n) => Math.floor((n + 2) / PHI) - 1;

/** Each layer's rows, by crossing out the squares of a column one attacker at a time. */
export function playedOut({ game, leaps = [], first = [], value = 0 }, columns) {
  const layers = Array.from({ length: value + 1 }, () => []);
  for (let n = 0; n < columns; n++) {
    for (const [v, q] of layers.entries()) {
      const crossed = new Uint8Array(3 * n + 200);
      for (const lower of layers.slice(0, v)) crossed[lower[n]] = 1;
      for (const [K, L] of leaps) if (n >= K) crossed[q[n - K] + L] = 1;
      for (let x = 0; x < n; x++) {
        crossed[q[x]] = crossed[q[x] + n - x] = 1;
        if (game === "greedy" && q[x] >= n - x) crossed[q[x] - n + x] = 1;
      }
      q.push(first[n] ?? crossed.indexOf(0));
    }
  }
  return layers;
}

/**
 * States that are right in the first columns alone, each of which has its own. Below those come
 * the states of `rest`, an automaton whose state 0 is long and whose state 1 is not, with any claims.
 */
export function rightAtFirst(rule, columns, rest = [[[0, 1]], [[0]]]) {
  const layers = playedOut(rule, columns);
  const childrenOf = (n) => [firstChild(n), firstChild(n) + 1].filter((x) => parent(x) === n);
  const claim = (n, y) => (y >= n ? ["U", y - firstChild(n)] : ["L", y - parent(n)]);
  const own = Array.from({ length: columns }, (_, n) => [
    childrenOf(n).map((x, t) => (x < columns ? x : columns + t)),
    layers.map((q) => claim(n, q[n])),
  ]);
  const others = rest.map(([children]) => [
    children.map((child) => columns + child),
    layers.map((_, v) => ["U", v]),
  ]);
  return renumbered([...own, ...others]);
}
