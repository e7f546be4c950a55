// The edges of the band, one at a time, on a board or in a state that lies.
import { afterEach, expect, test, vi } from "vitest";
import { check } from "../../../checker/index.ts";
import { Layer } from "../../../checker/tiles/layer.ts";
import { checkStart } from "../../../checker/tiles/obligations.ts";
import { fault } from "../rule/judge.ts";
import { wythoff } from "./forgeries.ts";
import { file, ruleOf } from "./graphs.ts";
import { begin, linesThrough, measures, p, range, run, s } from "./reference.ts";

afterEach(() => vi.restoreAllMocks());

/** Wythoff's first 186 columns, if no piece may take a square that `isBarred`. */
function boardWithout(isBarred) {
  const q = [];
  for (const n of range(0, 186)) {
    let y = 0;
    while (isBarred(n, y) || q.some((c, m) => c === y || c - m === y - n)) y++;
    q.push(y);
  }
  return q;
}

const onlyAt = (column, row) => (n, y) => (n === column) !== (y === row);

test.each([
  ["row 0", (_, y) => y === 0, "start: value 0: row 0 has left"],
  ["row 98", (_, y) => y === 98, "row 98 has left"],
  ["row 99", (_, y) => y === 99, "none"],
  ["diagonal -54", (n, y) => y - n === -54, "diagonal -54 has left"],
  ["diagonal -55", (n, y) => y - n === -55, "none"],
  ["diagonal 98", (n, y) => y - n === 98, "diagonal 98 has left"],
  ["diagonal 99", (n, y) => y - n === 99, "none"],
])("start: a board that leaves out %s", (_, isBarred, expected) => {
  expect(fault(() => checkStart(ruleOf({}), boardWithout(isBarred), 0))).toContain(expected);
});

test.each([
  ["upper", s],
  ["lower", p],
])("start: an %s offset may be -16..16", (_, middle) => {
  const judged = (by) => {
    const y = middle(150) + by;
    const isBarred = (n, c) => onlyAt(150, y)(n, c) || (n !== 150 && c - n === y - 150);
    return fault(() => checkStart(ruleOf({}), boardWithout(isBarred), 0));
  };
  expect([-16, 16].map(judged)).toEqual(["none", "none"]);
  for (const by of [-17, 17]) expect(judged(by)).toContain(`column 150 has the offset ${by}`);
});

/** The checker's sets, under the reference's names. */
const setsOf = ({ lower, upper, rowsAhead }) => ({
  lowerRows: lower.rows,
  lowerDiagonals: lower.diagonals,
  lowerAntidiagonals: lower.antidiagonals,
  upperRows: upper.rows,
  upperDiagonals: upper.diagonals,
  upperAntidiagonals: upper.antidiagonals,
  rowsAhead,
});

const without = (member) => (set) => set.filter((x) => x !== member);
const plus =
  (...members) =>
  (set) => [...set, ...members];

// A line at the edge of the band is emptied, and its last square is attacked along another line.
test.each([
  ["band", { upperRows: plus(...range(-16, 17)), lowerDiagonals: plus(...range(-16, 17)) }],
  ["rows", { lowerRows: without(-16), lowerDiagonals: plus(-16, -17) }],
  ["diagonals: lower", { lowerDiagonals: without(16), lowerRows: plus(16) }],
  ["diagonals: upper", { upperDiagonals: without(-16), upperRows: plus(-16) }],
])("%s stops a run from a false state", (clause, changes) => {
  const rule = ruleOf({});
  const { state, word } = begin(rule);
  for (const [name, change] of Object.entries(changes)) state[0][name] = change(state[0][name]);
  const firstStep = [word[0].slice(0, 1)];
  expect([...run(rule, state, firstStep).faults]).toEqual([clause]);

  vi.spyOn(Layer.prototype, "load").mockImplementation(function () {
    for (const [name, set] of Object.entries(setsOf(this))) {
      set.load(0, 0, [], 0);
      for (const member of state[0][name]) set.add(measures(131)[name][0] + member);
    }
  });
  expect(check(file({}, wythoff())).failure).toEqual({
    obligation: clause.split(":")[0],
    message: expect.stringMatching(/^the run of tile 0, value 0: a \w+ (has no|leaves)/),
  });
});

function saved(layer, x) {
  const state = new Uint8Array(layer.stateSize());
  layer.save(x, state);
  return state;
}

test.each([131, 165, 186])("a state at stage %i keeps just the lines that it must", (x) => {
  const rule = ruleOf({ game: "greedy" });
  const n = s(x - 16);
  // Every line that a piece in the band, left of column n or read before stage x, can add.
  const band = (middle, end) =>
    range(end - 40, end).flatMap((m) => range(-16, 17).map((by) => [m, middle(m) + by]));
  const possible = linesThrough(band(p, n), band(s, n), band(s, x), x);
  for (const [name, [origin, isKept]] of Object.entries(measures(x))) {
    for (const line of possible[name]) {
      const [before, after] = [new Layer(rule, []), new Layer(rule, [])];
      setsOf(before)[name].add(line);
      const state = saved(before, x);
      after.load(state);
      const isThere = setsOf(after)[name].has(measures(131)[name][0] + line - origin);
      const expected = isKept(line - origin);
      expect([state.some(Boolean), isThere], `${name} ${line}`).toEqual([expected, expected]);
    }
  }
});

test("a state keeps the side and offset of the last K pieces, and of no other", () => {
  const rule = ruleOf({
    leaps: [
      [1, 5],
      [32, 0],
    ],
  });
  const [before, after] = [new Layer(rule, []), new Layer(rule, [])];
  const rowOf = (m, i) => (i % 3 ? s(m) : p(m)) + (i % 2 ? i - 15 : 16 - i);
  for (const i of range(0, 32)) before.put(209 + i, rowOf(209 + i, i));
  const state = saved(before, 165);
  after.load(state);
  expect([...after.q.subarray(153, 186)]).toEqual([
    0,
    ...range(0, 32).map((i) => rowOf(154 + i, i)),
  ]);
});
