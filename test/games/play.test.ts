import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { moveBetween, requireGame } from "../../src/games/moves.ts";
import { play } from "../../src/games/play.ts";
import { rowAt } from "../../src/index.ts";
import { queenOnLine, queensFrom } from "../../src/model/automaton/lookup.ts";
import { plainSolution, shippedAutomaton } from "../../src/model/automaton/shipped.ts";
import { games } from "../../src/model/board/rule.ts";
import { legalMoves, valuesByDefinition, wythoffPartner } from "./reference.ts";

const square = (column, row) => ({ column: BigInt(column), row: BigInt(row) });
const exact = (move) => ({
  ...move,
  ...square(move.column, move.row),
  distance: BigInt(move.distance),
});

describe.each(games)("%s", (game) => {
  const solution = plainSolution(game);
  const losingRow = game === "greedy" ? rowAt : wythoffPartner;

  test("the moves listed are the legal moves to a zero, all of them", () => {
    const value = valuesByDefinition(game);
    for (let column = 0; column < 45; column++) {
      for (let row = 0; row < 45; row++) {
        const winning = legalMoves(game, column, row).filter(
          (to) => value(to.column, to.row) === 0,
        );
        expect(play(solution, square(column, row))).toEqual({
          winner: value(column, row) === 0 ? "second" : "first",
          moves: winning.map(exact),
          value: value(column, row) === 0 ? 0 : undefined,
        });
      }
    }
  });

  test("moveBetween knows the legal moves and no others", () => {
    const found = [];
    for (let column = 0; column < 12; column++) {
      for (let row = 0; row < 12; row++) {
        found.push(moveBetween(game, square(4, 3), square(column, row)) ?? []);
      }
    }
    expect(new Set(found.flat())).toEqual(new Set(legalMoves(game, 4, 3).map(exact)));
  });

  test("at a thousand digits, the way back to any losing square is found", () => {
    const large = fc.bigInt(10n ** 999n, 10n ** 1000n);
    const property = fc.property(large, fc.bigInt(1n, 10n ** 998n), (column, distance) => {
      const row = losingRow(column);
      expect(play(solution, { column, row })).toEqual({ winner: "second", moves: [], value: 0 });
      const starts = {
        left: square(column + distance, row),
        down: square(column, row + distance),
        "down-left": square(column + distance, row + distance),
        ...(game === "greedy" && { "up-left": square(column + distance, row - distance) }),
      };
      for (const [direction, from] of Object.entries(starts)) {
        const { winner, moves } = play(solution, from);
        expect(winner).toBe("first");
        expect(moves).toContainEqual({ direction, distance, column, row });
        for (const move of moves) expect(losingRow(move.column)).toBe(move.row);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 6 });
  });
});

test.each([0n, 10n ** 30n])(
  "each queen from column %s on is found by its two diagonals",
  (first) => {
    for (const queen of queensFrom(shippedAutomaton, first, 1000)) {
      expect(queenOnLine(shippedAutomaton, 1n, queen.row - queen.column)).toEqual(queen);
      expect(queenOnLine(shippedAutomaton, -1n, queen.row + queen.column)).toEqual(queen);
    }
  },
);

test("the antidiagonals with a queen begin as A276783 does", () => {
  const taken = [...Array(23).keys()].filter((t) => queenOnLine(shippedAutomaton, -1n, BigInt(t)));
  expect(taken).toEqual([0, 3, 4, 6, 7, 13, 14, 16, 17, 18, 19, 22]);
});

test.each([
  ["nim", square(1, 1), 'there is no game "nim"'],
  ["greedy", square(-1, 1), "the column must not be negative"],
  ["wythoff", { column: 1n, row: 1 }, "the row must be a bigint"],
])("bad input is refused: %s", (game, from, message) => {
  expect(() => play(plainSolution(requireGame(game)), from)).toThrow(message);
});
