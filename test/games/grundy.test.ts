import { describe, expect, test } from "vitest";
import { grundyTable, grundyValues } from "../../src/games/grundy.ts";
import { rowAt } from "../../src/index.ts";
import { games } from "../../src/model/board/rule.ts";
import { valuesByDefinition, wythoffPartner } from "./reference.ts";

describe.each(games)("%s", (game) => {
  const value = valuesByDefinition(game);

  test.each([
    [70, 70],
    [90, 1],
    [90, 3],
    [1, 90],
    [3, 90],
    [1, 1],
    [0, 5],
    [5, 0],
  ])("a table of %i columns and %i rows follows the definition", (columns, rows) => {
    const expected = Array.from({ length: columns }, (_, column) =>
      Uint32Array.from({ length: rows }, (_, row) => value(column, row)),
    );
    expect(grundyTable({ game, columns, rows })).toEqual(expected);
  });

  test("the zeros are the losing squares", () => {
    const losingRow = game === "greedy" ? rowAt : wythoffPartner;
    for (const [column, values] of grundyTable({ game, columns: 400, rows: 700 }).entries()) {
      const row = Number(losingRow(BigInt(column)));
      expect([values.indexOf(0), values.lastIndexOf(0)]).toEqual([row, row]);
    }
  });

  test("the values by antidiagonals stop at any term", () => {
    const expected = [];
    for (let sum = 0; sum < 70; sum++) {
      for (let column = 0; column <= sum; column++) expected.push(value(column, sum - column));
    }
    for (const terms of [...Array(60).keys(), expected.length]) {
      expect([...grundyValues(game, terms)]).toEqual(expected.slice(0, terms));
    }
  });
});

test("the values begin as A274528 and A004481 do", () => {
  expect([...grundyValues("greedy", 12)]).toEqual([0, 1, 2, 2, 3, 1, 3, 0, 4, 5, 4, 1]);
  expect([...grundyValues("wythoff", 12)]).toEqual([0, 1, 1, 2, 2, 2, 3, 0, 0, 3, 4, 4]);
});

test("the game is the greedy one unless given, and progress runs to its total", () => {
  const seen = [];
  const table = grundyTable({ columns: 4, rows: 3, onProgress: (step) => seen.push(step) });
  expect(table).toEqual(grundyTable({ game: "greedy", columns: 4, rows: 3 }));
  expect(seen.map(({ done }) => done)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(seen.at(-1).total).toBe(6);
});

test.each([
  [{ game: "chess", columns: 1, rows: 1 }, 'there is no game "chess"'],
  [{ columns: 5001, rows: 1 }, "columns must be a whole number from 0 to 5000"],
  [{ columns: 1, rows: -1 }, "rows must be a whole number"],
  [{ columns: 1.5, rows: 1 }, "columns must be a whole number"],
  [{ columns: 1 }, "rows must be a whole number"],
])("%j is refused", (options, message) => {
  expect(() => grundyTable(options)).toThrow(message);
});

test("too many terms are refused before the first", () => {
  expect(() => grundyValues("greedy", 10_000_001).next()).toThrow("from 0 to 10000000");
});
