import { expect, test } from "vitest";
import { Board, boardRows } from "../../../src/model/board/board.ts";
import { queenWord, spell } from "../../../src/model/board/word.ts";
import { positions } from "../../../src/model/invariant/position.ts";
import { realRows, realWord } from "../../support/real-board.ts";

test("the board begins as A275895 does", () => {
  expect([...boardRows(12)]).toEqual([0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18]);
});

test("a board agrees with the rule, and so does its word", () => {
  const q = realRows(50_000);
  const board = new Board(50_000);
  expect(q.findIndex((row) => row !== board.place())).toBe(-1);
  expect(spell(queenWord(50_000), 1, 50_000)).toBe(realWord(q).slice(1));
});

test("a board past the limit is refused", () => {
  expect(() => new Board(1e9 + 1)).toThrow(/at most 1000000000 columns/);
});

test("the position before column 30", () => {
  const [position] = positions(queenWord(31), 30);
  expect(position).toMatchObject({
    m: 19,
    d: 11,
    upperBeforeM: 12,
    w: 0,
    z: -1,
    R: [],
    D: [1],
    A: [],
    row: 19,
  });
});
