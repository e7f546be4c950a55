import { expect, test } from "vitest";
import { rowAt } from "../../../src/index.ts";
import { boardRows } from "../../../src/model/board/board.ts";
import { viewBoard } from "../../../src/page/models/board-view.ts";

const rows = boardRows(5000);

test.each([0, 1, 9, 14, 15, 41, 1999, 2000, 4972])(
  "column %i has all attackers and no more",
  (n) => {
    const view = viewBoard(BigInt(n));
    expect(view.by).toBe(n < 2000 ? "rule" : "automaton");
    expect(view.queens).toEqual(
      view.columns.filter((x) => x <= n).map((column) => ({ column, row: BigInt(rows[column]) })),
    );
    const searched = view.columns.map(Number).map((x) =>
      view.rows.map(Number).map((y) => {
        const earlier = rows.subarray(0, Math.min(x, n + 1));
        const slopes = { row: 0, diagonal: 1, antidiagonal: -1 };
        return Object.entries(slopes).flatMap(([line, slope]) => {
          const k = earlier.findIndex((row, k) => y - row === slope * (x - k));
          return k < 0 ? [] : [{ column: BigInt(k), row: BigInt(rows[k]), line }];
        });
      }),
    );
    expect(view.attackers).toEqual(searched);
  },
);

test("the queen is in view, on the lowest free square, near and far", () => {
  const near = Array.from({ length: 60 }, (_, n) => BigInt(n));
  for (const n of [...near, 445n, 7530n, 10n ** 100n, 10n ** 100n + 1n]) {
    const { queen, columns, rows, attackers } = viewBoard(n);
    const free = attackers[columns.indexOf(n)].findIndex((queens) => queens.length === 0);
    expect([queen.row, rows[free]]).toEqual([rowAt(n), rowAt(n)]);
  }
});
