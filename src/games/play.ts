import { MAX_OFFSET } from "../model/automaton/automaton.ts";
import { columnAt, queensFrom, requireCoordinate, rowAt } from "../model/automaton/lookup.ts";
import { shippedAutomaton } from "../model/automaton/shipped.ts";
import { abs } from "../numbers/integers.ts";
import { firstChild, parent } from "../numbers/zeckendorf.ts";
import type { OnProgress } from "../progress.ts";
import { type Game, type Move, moveBetween, requireGame, type Square } from "./rules.ts";
import { wythoffPartner, wythoffSquare } from "./wythoff.ts";

export interface Outcome {
  /** Who wins with best play. The first player is the one to move. */
  winner: "first" | "second";
  /** Every winning move: at most one each way, in the order left, down, down-left, up-left. */
  moves: Move[];
}

/** The columns from the first up to, but without, the second. */
type Run = [bigint, bigint];

/** The numbers within MAX_OFFSET + 1 of n, which docs/automaton.md shows to be margin enough. */
function around(n: bigint): Run {
  const margin = BigInt(MAX_OFFSET + 1);
  return [n > margin ? n - margin : 0n, n + margin + 1n];
}

function children([first, end]: Run): Run {
  return [firstChild(first), firstChild(end)];
}

function parents([first, end]: Run): Run {
  return [parent(first), parent(end - 1n) + 1n];
}

function queensIn([first, end]: Run): Square[] {
  return queensFrom(shippedAutomaton, first, Number(end - first));
}

/** The greedy queen with row - column = d. Every diagonal has one. */
export function queenOnDiagonal(d: bigint): Square {
  // An upper queen in column x has d near p(x), and a lower one has -d near p(p(x)).
  const upper = children(around(abs(d)));
  const queen = queensIn(d < 0n ? children(upper) : upper).find(
    ({ column, row }) => row - column === d,
  );
  if (!queen) throw new Error("the automaton leaves a diagonal empty");
  return queen;
}

/** The greedy queen with row + column = t, if there is one. */
export function queenOnAntidiagonal(t: bigint): Square | undefined {
  // An upper queen in column y, or a lower one in a child of y, has t near s(s(y)).
  const upper = parents(parents(around(t)));
  const find = (run: Run): Square | undefined =>
    queensIn(run).find(({ column, row }) => row + column === t);
  return find(upper) ?? find(children(upper));
}

/** For each line along which the game moves, the one losing square on it, if there is one. */
const losingSquares: Record<Game, ((through: Square) => Square | undefined)[]> = {
  greedy: [
    ({ row }) => ({ column: columnAt(row), row }),
    ({ column }) => ({ column, row: rowAt(column) }),
    ({ column, row }) => queenOnDiagonal(row - column),
    ({ column, row }) => queenOnAntidiagonal(row + column),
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
