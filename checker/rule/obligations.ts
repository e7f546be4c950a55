// The kind `automaton`. docs/automaton.md shows why these obligations prove c(n) = q(n) for all n.
import { greedyQueens } from "../greedy.ts";
import { DECIMAL, type Kind, type Report } from "../kind.ts";
import { ensure, limit, type Result, reject } from "../verdict.ts";
import {
  bestConstants,
  type Constants,
  insideTheorem1,
  overPhi,
  type Ranges,
} from "./constants.ts";
import { farPatches, nearPatches, type Patch } from "./patches.ts";
import * as surd from "./surd.ts";
import { type Column, digit, firstColumns, type State } from "./tree.ts";

export interface Certificate {
  states: State[];
  /** One [a, b, c] per state, in decimal, for the number (a + b sqrt 5)/c. */
  low: [string, string, string][];
  high: [string, string, string][];
}

/** The bound on the size of an offset. */
const B = 5;

type Facts = Record<"states" | "longStates" | "windows", number> &
  Record<keyof Constants | `${keyof Constants}Decimal`, string>;

export const automaton: Kind<Certificate, Facts> = {
  version: 1,
  fields: {
    states: [[["integer"], /^[UL]$/, "integer"]],
    low: [[DECIMAL, DECIMAL, DECIMAL]],
    high: [[DECIMAL, DECIMAL, DECIMAL]],
  },
  prove,
};

function prove(certificate: Certificate, report: Report): Result<Facts> {
  const { states } = certificate;
  limit(`the number of states, ${states.length},`, states.length, 50_000);

  checkShape(states);
  const ranges = { low: readNumbers(certificate, "low"), high: readNumbers(certificate, "high") };
  report.passed("shape");
  checkStart(states);
  report.passed("start");

  for (const patch of nearPatches(states)) checkPatch(patch);
  let windows = 0;
  for (const patch of farPatches(states)) {
    if (windows % 1000 === 0) report.progress({ stage: "greedy", done: windows });
    checkPatch(patch);
    windows++;
  }
  report.passed("rows", "diagonals", "antidiagonals", "greedy");

  checkRanges(states, ranges);
  report.passed("ranges");

  const longStates = states.filter((state) => digit(state) === 0).length;
  return conclusion({ states: states.length, longStates, windows }, bestConstants(states, ranges));
}

/**
 * shape: a state has one or two children, the side U or L, and |offset| <= B. A first child is a
 * long state, and a second child a state that is not long. State 0 is its own first child, and
 * every other state is a child of an earlier one.
 */
function checkShape(states: State[]): void {
  ensure(states[0]?.[0][0] === 0, "shape", "there is no state 0 that is its own first child");
  const reached = new Set([0]);
  states.forEach(([children, side, offset], u) => {
    ensure([1, 2].includes(children.length), "shape", `state ${u} has not one or two children`);
    ensure(side === "U" || side === "L", "shape", `state ${u}: the side is not U or L`);
    ensure(Math.abs(offset) <= B, "shape", `state ${u}: the offset is not in -${B}..${B}`);
    ensure(reached.has(u), "shape", `state ${u} is not a child of an earlier state`);
    children.forEach((v, t) => {
      ensure(0 <= v && v < states.length, "shape", `state ${u}: its child ${v} is no state`);
      const fault = t === 0 ? "its first child is not long" : "its second child is long";
      ensure(digit(states[v]) === t, "shape", `state ${u}: ${fault}`);
      reached.add(v);
    });
  });
}

/**
 * shape, continued: `low` and `high` have one [a, b, c] per state, in plain decimal of at most 100
 * digits, with c > 0 and gcd(a, b, c) = 1.
 */
function readNumbers(certificate: Certificate, field: "low" | "high"): surd.Surd[] {
  const entries = certificate[field];
  ensure(
    entries.length === certificate.states.length,
    "shape",
    `there is not one ${field} per state`,
  );
  return entries.map(([a, b, c], v) => {
    const isDecimal = [a, b, c].every((text) => /^(0|-?[1-9][0-9]{0,99})$/.test(text));
    ensure(isDecimal, "shape", `${field}(${v}) is not three integers of at most 100 digits`);
    const x: surd.Surd = [BigInt(a), BigInt(b), BigInt(c)];
    ensure(x[2] > 0n, "shape", `${field}(${v}): the denominator is not positive`);
    ensure(surd.commonFactor(x) === 1n, "shape", `${field}(${v}) is not in lowest terms`);
    return x;
  });
}

/** start: for n < 100, c(n) = q(n), and the side is U exactly where c(n) >= n. */
function checkStart(states: State[]): void {
  const q = greedyQueens(100);
  for (const { n, c, side } of firstColumns(states, q.length)) {
    ensure(c === q[n], "start", `column ${n} gets row ${c}, but the rule gives ${q[n]}`);
    ensure(side === (c >= n ? "U" : "L"), "start", `column ${n} has row ${c} but side ${side}`);
  }
}

function checkPatch(patch: Patch): void {
  checkRows(patch);
  checkDiagonals(patch);
  checkAntidiagonals(patch);
  checkGreedy(patch);
}

/** rows: for each child y of a, exactly one queen has c(n) = y. */
export function checkRows(patch: Patch): void {
  for (const { n: y } of patch.children) {
    onlyQueen(patch, ({ c }) => c === y, "rows", `row ${y}`);
  }
}

/**
 * diagonals: exactly one queen has c(n) - n = a. If a > 0, a queen in an earlier column than that
 * one has c(n) - n = a - 1, and exactly one queen has c(n) - n = -a.
 */
export function checkDiagonals(patch: Patch): void {
  const { name, a, queens } = patch;
  const upper = onlyQueen(patch, ({ n, c }) => c - n === a, "diagonals", `diagonal ${a}`);
  if (a === 0) return;
  const inOrder = queens.some(({ n, c }) => n < upper.n && c - n === a - 1);
  ensure(inOrder, "diagonals", `${name}: diagonal ${a - 1} is not taken before diagonal ${a}`);
  onlyQueen(patch, ({ n, c }) => c - n === -a, "diagonals", `diagonal ${-a}`);
}

/** antidiagonals: for each child and grandchild x of a, only its queen has c(n) + n = c(x) + x. */
export function checkAntidiagonals(patch: Patch): void {
  for (const { n: x, c: y } of [...patch.children, ...patch.grandchildren]) {
    onlyQueen(patch, ({ n, c }) => c + n === y + x, "antidiagonals", `antidiagonal ${y + x}`);
  }
}

/**
 * greedy: for each grandchild x of a and each y with |y - p(x)| <= B and 0 <= y < c(x), a queen in
 * a column n < x attacks the square (x, y).
 */
export function checkGreedy({ name, grandchildren, queens }: Patch): void {
  for (const { n: x, p, c: row } of grandchildren) {
    for (let y = Math.max(0, p - B); y <= p + B && y < row; y++) {
      const attacks = ({ n, c }: Column): boolean =>
        n < x && (c === y || c - n === y - x || c + n === y + x);
      if (!queens.some(attacks)) reject("greedy", `${name}: column ${x} skips the free row ${y}`);
    }
  }
}

/** The one queen of the patch on a line. If there are more or none, the obligation fails. */
function onlyQueen(
  { name, queens }: Patch,
  isOnLine: (queen: Column) => boolean,
  obligation: string,
  line: string,
): Column {
  const found = queens.filter(isOnLine);
  if (found.length !== 1) reject(obligation, `${name}: ${line} holds ${found.length} queens`);
  return found[0];
}

/**
 * ranges: low(0) <= 0 <= high(0). Over all u that have v as their child by a digit t, low(v) is the
 * least t/phi^2 - high(u)/phi, and high(v) is the greatest t/phi^2 - low(u)/phi.
 */
export function checkRanges(states: State[], { low, high }: Ranges): void {
  const zero = surd.integer(0);
  ensure(!surd.less(zero, low[0]), "ranges", "low(0) is more than 0");
  ensure(!surd.less(high[0], zero), "ranges", "high(0) is less than 0");

  const lows = states.map((): surd.Surd[] => []);
  const highs = states.map((): surd.Surd[] => []);
  states.forEach(([children], u) => {
    children.forEach((v, t) => {
      const shift = overPhi(overPhi(surd.integer(t)));
      lows[v].push(surd.minus(shift, overPhi(high[u])));
      highs[v].push(surd.minus(shift, overPhi(low[u])));
    });
  });
  for (let v = 0; v < states.length; v++) {
    const [least, greatest] = [surd.least(lows[v]), surd.greatest(highs[v])];
    ensure(surd.equal(low[v], least), "ranges", `low(${v}) is not what its parents give`);
    ensure(surd.equal(high[v], greatest), "ranges", `high(${v}) is not what its parents give`);
  }
}

function conclusion(counts: Record<string, number>, constants: Constants): Result<Facts> {
  const facts: Result["facts"] = { ...counts };
  for (const [name, x] of Object.entries(constants)) {
    facts[name] = surd.exactText(x);
    facts[`${name}Decimal`] = surd.decimalText(x, name.endsWith("Low") ? "down" : "up");
  }
  return {
    facts: facts as Facts,
    statement:
      "The automaton gives the greedy queen q(n) in every column n >= 0. Every row and every " +
      "diagonal holds exactly one queen. " +
      `${facts.upperLowDecimal} <= q(n) - n phi <= ${facts.upperHighDecimal} for every upper ` +
      `queen and ${facts.lowerLowDecimal} <= q(n) - n/phi <= ${facts.lowerHighDecimal} for every ` +
      "lower queen. These are the four exact constants rounded outward, and each of those is the " +
      `best possible. They ${insideTheorem1(constants) ? "lie" : "do not lie"} strictly inside ` +
      "the bounds of Theorem 1, |q(n) - n phi| < 5/phi and |q(n) - n/phi| < 4 + 5/phi.",
    trusted: [
      "The short argument of docs/automaton.md, which leads from these finite checks to every " +
        "column. It uses no lemma of Boon Suan Ho's paper (arXiv:2609.31336v1).",
    ],
  };
}
