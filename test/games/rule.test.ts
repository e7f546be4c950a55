import { expect, test } from "vitest";
import { toSolution } from "../../src/certificate/automaton.ts";
import { readVerified } from "../../src/certificate/verified.ts";
import { play } from "../../src/games/play.ts";
import { certify, grundyTable } from "../../src/index.ts";
import { parseRule } from "../../src/model/board/rule-text.ts";
import { gameValues, literalRows, maharajaRule, targets, textOfRule } from "../support/rules.ts";

const solve = (rule) => toSolution(readVerified(certify({ rule }), ["rule"]));

test.each([
  maharajaRule,
  {
    game: "wythoff",
    leaps: [
      [1, -1],
      [2, 2],
      [3, 0],
    ],
  },
  { game: "wythoff", value: 1 },
])("the moves listed for %j are the legal ones to each value, once each", (rule) => {
  const [solution, valueAt] = [solve(textOfRule(rule)), gameValues(rule)];
  const ends = (moves) => moves.map(({ column, row }) => `${column},${row}`).sort();
  for (let column = 0; column < 20; column++) {
    for (let row = 0; row < 20; row++) {
      const wanted = (value) =>
        [
          ...new Set(
            targets(rule, column, row)
              .filter(([x, y]) => valueAt(x, y) === value)
              .map(String),
          ),
        ].sort();
      const outcome = play(solution, { column: BigInt(column), row: BigInt(row) });
      expect(play({ rule: solution.rule }, { column: BigInt(column), row: BigInt(row) })).toEqual(
        outcome,
      );
      const value = valueAt(column, row);
      expect(outcome.winner).toBe(value === 0 ? "second" : "first");
      expect(outcome.value).toBe(value <= (rule.value ?? 0) ? value : undefined);
      expect(ends(outcome.moves)).toEqual(wanted(0));
      if (rule.value) expect(ends(outcome.toValue.moves)).toEqual(wanted(1));
    }
  }
});

test.each(["wythoff", "greedy"])("in misere %s, whoever makes the last move loses", (game) => {
  const rule = parseRule(`misere ${game}`);
  const solution = game === "wythoff" && solve("misere");
  const known = new Map();
  const loses = (x, y) => {
    if (!known.has(`${x},${y}`)) {
      const moves = targets({ game }, x, y);
      known.set(`${x},${y}`, moves.length > 0 && !moves.some((to) => loses(...to)));
    }
    return known.get(`${x},${y}`);
  };
  const table = grundyTable({ rule: `misere ${game}`, columns: 15, rows: 15 });
  for (let x = 0; x < 15; x++) {
    for (let y = 0; y < 15; y++) {
      const from = { column: BigInt(x), row: BigInt(y) };
      const outcome = play({ rule }, from);
      expect(outcome.winner).toBe(loses(x, y) ? "second" : "first");
      expect(outcome.moves).toHaveLength(
        targets({ game }, x, y).filter((to) => loses(...to)).length,
      );
      if (solution) expect(play(solution, from)).toEqual(outcome);
      expect(table[x][y] === 0).toBe(loses(x, y));
    }
  }
});

test("the rest of a column of first is winning, and play has ended there", () => {
  const rule = parseRule("wythoff first 3,7");
  const at = (row) => play({ rule }, { column: 1n, row });
  expect(at(0n)).toEqual({ winner: "first", moves: [], declared: true });
  expect(at(7n)).toEqual({ winner: "second", moves: [], declared: true });
  // Play has ended, so no move leads on to (1, 7) or (2, 2).
  expect(play({ rule: parseRule("wythoff first 4,7,2") }, { column: 2n, row: 7n }).moves).toEqual(
    [],
  );
  const zeros = grundyTable({ rule: "wythoff first 3,7", columns: 20, rows: 50 });
  expect(zeros.map((column) => column.indexOf(0))).toEqual(literalRows(rule, 20)[0]);
});

test.each([
  "maharaja",
  "wythoff leap 1,-1",
  "wythoff leap 2,-5 leap 1,3",
  "greedy leap 1,2 leap 3,-1",
  "greedy leap 1,-3 value 2",
  "wythoff leap 64,64 leap 7,40",
])("grundyTable has the values of %s", (rule) => {
  const valueAt = gameValues(parseRule(rule));
  for (const [columns, rows] of [
    [14, 45],
    [30, 3],
    [1, 1],
  ]) {
    const table = grundyTable({ rule, columns, rows }).map((column) => [...column]);
    expect(table).toEqual(table.map((column, x) => column.map((_, y) => valueAt(x, y))));
  }
});

test.each([
  [{ rule: "wythoff leap 1,-64", columns: 200, rows: 1 }, /needs 12737 rows.*limit is 10000/],
  [{ rule: "maharaja", game: "greedy", columns: 1, rows: 1 }, /either a game or a rule/],
])("grundyTable refuses %j", (options, message) => {
  expect(() => grundyTable(options)).toThrow(message);
});
