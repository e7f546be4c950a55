import { type Move, moveBetween } from "../../games/moves.ts";
import { play } from "../../games/play.ts";
import { plainSolution } from "../../model/automaton/shipped.ts";
import type { Game } from "../../model/board/rule.ts";
import type { Square } from "../../model/board/square.ts";

/**
 * The move of a perfect player: a winning one if there is any, and otherwise a single step, which
 * keeps the game going. There is none from the corner.
 */
export function bestMove(game: Game, from: Square): Move | undefined {
  const { column, row } = from;
  const [winning] = play(plainSolution(game), from).moves;
  if (winning || column + row === 0n) return winning;
  const step = column > row ? { column: column - 1n, row } : { column, row: row - 1n };
  return moveBetween(game, from, step);
}
