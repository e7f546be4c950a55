import { expect, test } from "vitest";
import { LiteralBoard } from "../../../src/model/board/literal.ts";
import { realRows } from "../../support/real-board.ts";

function ruleOf(columns) {
  const rule = new LiteralBoard();
  for (let x = 0; x < columns; x++) rule.place();
  return rule;
}

test("places the greedy queens", () => {
  expect(ruleOf(10).rows).toEqual([0, 2, 4, 1, 3, 8, 10, 12, 14, 5]);
  expect(ruleOf(2000).rows).toEqual([...realRows(2000)]);
});

test("names every earlier queen that attacks a square, with the line", () => {
  const rule = ruleOf(40);
  for (let x = 0; x < 50; x++) {
    for (let y = 0; y < 200; y++) {
      const earlier = rule.rows.slice(0, x).map((row, column) => ({ column, row }));
      const on = (line, holds) => earlier.filter(holds).map((queen) => ({ ...queen, line }));
      expect(rule.attackers(x, y)).toEqual([
        ...on("row", ({ row }) => row === y),
        ...on("diagonal", ({ column, row }) => row - column === y - x),
        ...on("antidiagonal", ({ column, row }) => row + column === y + x),
      ]);
    }
  }
});
