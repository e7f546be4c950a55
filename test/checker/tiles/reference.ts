// The calculation again, with no code of the checker's: plain sets, measured anew after every step.
// It does not stop at a fault, but names the clause and goes on.
import { playedOut } from "../rule/rules.ts";

const H = 16;
const PHI = (1 + Math.sqrt(5)) / 2;
export const s = (n) => Math.floor((n + 1) * PHI) - 1;
export const p = (n) => Math.floor((n + 2) / PHI) - 1;
export const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
export const offset = (n, y) => y - (y >= n ? s(n) : p(n));
const reach = ({ leaps }) => Math.max(0, ...leaps.map(([K]) => K));

/** For each set: the line from which it is measured at stage x, and which members it keeps. */
export function measures(x) {
  const [a, n, b] = [x - H, s(x - H), s(s(x - H))];
  const above = (member) => member >= -H;
  return {
    lowerRows: [a, above],
    lowerDiagonals: [a - n, (member) => member <= H],
    lowerAntidiagonals: [a + n, above],
    upperRows: [b, above],
    upperDiagonals: [b - n, above],
    upperAntidiagonals: [b + n, above],
    rowsAhead: [n, (member) => member >= 0],
  };
}

/** One layer's state at stage x, from its lines and its pieces q. */
function stateOf(rule, x, lines, q) {
  const sets = Object.entries(measures(x)).map(([name, [origin, isKept]]) => {
    const members = [...new Set(lines[name])].map((line) => line - origin).filter(isKept);
    return [name, members.sort((i, j) => i - j)];
  });
  const n = s(x - H);
  const recent = range(n - reach(rule), n).map((m) => [q[m] >= m, offset(m, q[m])]);
  return { ...Object.fromEntries(sets), recent };
}

function linesOf(x, state) {
  const q = [];
  for (const [i, [isUpper, by]] of state.recent.entries()) {
    const m = s(x - H) - state.recent.length + i;
    q[m] = (isUpper ? s(m) : p(m)) + by;
  }
  const sets = Object.entries(measures(x)).map(([name, [origin]]) => [
    name,
    state[name].map((member) => member + origin),
  ]);
  return { lines: Object.fromEntries(sets), q };
}

const letterOf = (m, y, upperRows) => [upperRows.includes(m), y >= m ? offset(m, y) : null];

/** The lines that these pieces add by stage x. `read` has the upper ones whose letters were read. */
export function linesThrough(lower, upper, read, x) {
  const on = (pieces, slope) => [...new Set(pieces.map(([m, y]) => y - slope * m))];
  return {
    lowerRows: [...on(lower, 0), ...on(read, 0).filter((y) => y < x)],
    lowerDiagonals: on(lower, 1),
    lowerAntidiagonals: on([...lower, ...read], -1),
    upperRows: on(upper, 0),
    upperDiagonals: on(upper, 1),
    upperAntidiagonals: on(upper, -1),
    rowsAhead: on(read, 0),
  };
}

/** The literal columns: the state at stage 131, the word of block 2, and the faults of `start`. */
export function begin(rule) {
  const board = playedOut(rule, 186);
  const faults = new Set();
  const isGreedy = rule.game === "greedy";
  const layers = board.map((q) => {
    const pieces = [...q.entries()];
    for (const [n, y] of pieces) {
      for (const [m, c] of pieces.slice(0, Math.min(n, rule.first.length))) {
        if (c === y) faults.add("start: row attack");
        if (c - m === y - n) faults.add("start: diagonal attack");
        if (c + m === y + n && isGreedy) faults.add("start: antidiagonal attack");
        if (rule.leaps.some(([K, L]) => K === n - m && L === y - c)) faults.add("start: leap");
      }
      if (Math.abs(offset(n, y)) > H) faults.add("start: offset");
    }
    if (range(0, 99).some((y) => !q.includes(y))) faults.add("start: rows");
    const diagonals = pieces.map(([m, y]) => y - m);
    if (range(-54, 99).some((d) => !diagonals.includes(d))) faults.add("start: diagonals");

    const [lower, upper] = [pieces.filter(([m, y]) => y < m), pieces.filter(([m, y]) => y >= m)];
    const read = upper.filter(([m]) => m < 131);
    const lines = linesThrough(lower, upper, read, 131);
    if (!isGreedy) Object.assign(lines, { lowerAntidiagonals: [], upperAntidiagonals: [] });
    const word = range(131, 186).map((m) => letterOf(m, q[m], lines.upperRows));
    return [stateOf(rule, 131, lines, q), word];
  });
  const [state, word] = [0, 1].map((i) => layers.map((layer) => layer[i]));
  return { state, word, faults };
}

/** Reads a word from a state. A piece with no square in the band goes to the first above it. */
export function run(rule, from, word) {
  const faults = new Set();
  const emitted = word.map(() => []);
  let state = from;
  for (const x of range(131, 131 + word[0].length)) {
    const layers = state.map((part) => linesOf(x, part));
    layers.forEach(({ lines }, v) => {
      const [holdsUpper, by] = word[v][x - 131];
      if (holdsUpper) lines.lowerRows.push(x);
      if (by !== null) lines.rowsAhead.push(s(x) + by);
      if (by !== null && rule.game === "greedy") lines.lowerAntidiagonals.push(s(x) + by + x);
    });
    for (const m of range(s(x - H), s(x - H + 1))) {
      layers.forEach(({ lines, q }, v) => {
        const through = (y) => {
          const side = y >= m ? "upper" : "lower";
          const all = [
            [lines[`${side}Rows`], y],
            [lines[`${side}Diagonals`], y - m],
            [lines[`${side}Antidiagonals`], y + m],
          ];
          return all.slice(0, rule.game === "greedy" ? 3 : 2);
        };
        const isFree = (y) =>
          through(y).every(([set, line]) => !set.includes(line)) &&
          rule.leaps.every(([K, L]) => q[m - K] + L !== y) &&
          layers.slice(0, v).every((layer) => layer.q[m] !== y);
        let y = p(m) - H;
        while (!isFree(y)) y = y === p(m) + H ? s(m) - H : y + 1;
        if (y > s(m) + H) faults.add("band");
        for (const [set, line] of through(y)) set.push(line);
        q[m] = y;
        emitted[v].push(letterOf(m, y, lines.rowsAhead));
      });
      for (const { lines } of layers) {
        const lacks = (name, line) => !lines[name].includes(line);
        if (p(m + 1) > p(m) && lacks("lowerRows", p(m) - H)) faults.add("rows");
        if (p(m + 1) === p(m) && lacks("lowerDiagonals", p(m) + H - m)) {
          faults.add("diagonals: lower");
        }
        if (s(m + 1) === s(m) + 2 && lacks("upperDiagonals", s(m) - H - m)) {
          faults.add("diagonals: upper");
        }
      }
    }
    state = layers.map(({ lines, q }) => stateOf(rule, x + 1, lines, q));
  }
  const words = [emitted.map((part) => part.slice(0, 55)), emitted.map((part) => part.slice(55))];
  return { state, words, faults };
}
