import {
  queenInColumn,
  queenInRow,
  queenOnAntidiagonal,
  queenOnDiagonal,
} from "../model/automaton/lookup.ts";
import { shippedAutomaton } from "../model/automaton/shipped.ts";
import { requireCoordinate, type Square } from "../model/board/square.ts";
import type { OnProgress } from "../progress.ts";
import { type Game, type Move, moveBetween, requireGame } from "./rules.ts";
import { wythoffPartner, wythoffSquare } from "./wythoff.ts";

export interface Outcome {
  /** Who wins with best play. The first player is the one to move. */
  winner: "first" | "second";
  /** Every winning move: at most one each way, in the order left, down, down-left, up-left. */
  moves: Move[];
}

/** For each line along which the game moves, the one losing square on it, if there is one. */
const losingSquares: Record<Game, ((through: Square) => Square | undefined)[]> = {
  greedy: [
    ({ row }) => queenInRow(shippedAutomaton, row),
    ({ column }) => queenInColumn(shippedAutomaton, column),
    ({ column, row }) => queenOnDiagonal(shippedAutomaton, row - column),
    ({ column, row }) => queenOnAntidiagonal(shippedAutomaton, row + column),
  ],
  wythoff: [
    ({ row }) => ({ column: wythoffPartner(row), row }),
    ({ column }) => ({ column, row: wythoffPartner(column) }),
    ({ column, row }) => wythoffSquare(row - column),
  ],
};

/** Who wins from a square, and how. A move wins exactly when it ends on a losing square. */
export function play(game: Game, from: Square, onProgress?: OnProgress): Outcome {
  requireGame(game);
  requireCoordinate("the column", from.column);
  requireCoordinate("the row", from.row);
  const moves = losingSquares[game].flatMap((losingSquare, done, { length }) => {
    onProgress?.({ stage: "looking for winning moves", done, total: length });
    const to = losingSquare(from);
    return (to && moveBetween(game, from, to)) ?? [];
  });
  return { winner: moves.length > 0 ? "first" : "second", moves };
}
