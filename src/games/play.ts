import { InputError } from "../errors.ts";
import type { Automaton } from "../model/automaton/automaton.ts";
import {
  queenInColumn,
  queenInRow,
  queenOnAntidiagonal,
  queenOnDiagonal,
  queensFrom,
} from "../model/automaton/lookup.ts";
import { shippedAutomaton } from "../model/automaton/shipped.ts";
import { type Layer, layerOf, type Solution } from "../model/automaton/solution.ts";
import type { Game } from "../model/board/rule.ts";
import { formatRule } from "../model/board/rule.ts";
import { requireCoordinate, type Square } from "../model/board/square.ts";
import type { OnProgress } from "../progress.ts";
import { type Move, moveBetween, requireGame } from "./rules.ts";
import { wythoffPartner, wythoffSquare } from "./wythoff.ts";

export interface Outcome {
  /** Who wins with best play. The first player is the one to move. */
  winner: "first" | "second";
  /** Every winning move: at most one each way, in the order left, down, down-left, up-left, and then leaps. */
  moves: Move[];
}

/** For each line along which a game moves, the one square of some value on it, if there is one. */
type Lines = ((through: Square) => Square | undefined)[];

const wythoffLines: Lines = [
  ({ row }) => ({ column: wythoffPartner(row), row }),
  ({ column }) => ({ column, row: wythoffPartner(column) }),
  ({ column, row }) => wythoffSquare(row - column),
];

function linesOf(automaton: Automaton, game: Game): Lines {
  const lines: Lines = [
    ({ row }) => queenInRow(automaton, row),
    ({ column }) => queenInColumn(automaton, column),
    ({ column, row }) => queenOnDiagonal(automaton, row - column),
    ({ column, row }) => queenOnAntidiagonal(automaton, row + column),
  ];
  return game === "greedy" ? lines : lines.slice(0, -1);
}

function movesAlong(lines: Lines, game: Game, from: Square, onProgress?: OnProgress): Move[] {
  requireCoordinate("the column", from.column);
  requireCoordinate("the row", from.row);
  return lines.flatMap((squareOn, done) => {
    onProgress?.({ stage: "looking for moves", done, total: lines.length });
    const to = squareOn(from);
    return (to && moveBetween(game, from, to)) ?? [];
  });
}

function outcomeOf(moves: Move[]): Outcome {
  return { winner: moves.length > 0 ? "first" : "second", moves };
}

/** Who wins from a square, and how. A move wins exactly when it ends on a losing square. */
export function play(game: Game, from: Square, onProgress?: OnProgress): Outcome {
  requireGame(game);
  const lines = game === "greedy" ? linesOf(shippedAutomaton, game) : wythoffLines;
  return outcomeOf(movesAlong(lines, game, from, onProgress));
}

/** Every move of a rule's game that ends on a square of the layer's value. */
function movesInto({ rule, automaton }: Layer, from: Square, onProgress?: OnProgress): Move[] {
  const moves = movesAlong(linesOf(automaton, rule.game), rule.game, from, onProgress);
  const reach = Math.min(Number(from.column), Math.max(0, ...rule.leaps.map(([K]) => K)));
  const behind = queensFrom(automaton, from.column - BigInt(reach), reach);
  for (const [K, L] of rule.leaps) {
    const to = behind[reach - K];
    // A leap along a line is a move that has been found already.
    if (to?.row !== from.row - BigInt(L) || moveBetween(rule.game, from, to)) continue;
    moves.push({ direction: "leap", distance: 1n, ...to });
  }
  return moves;
}

export interface RuleOutcome extends Outcome {
  /** The square's Sprague-Grundy value, unless it is above the rule's highest. */
  value?: number;
  /** The moves to a square of some value above 0. Beside a Nim heap of that size, they win. */
  toValue?: { value: number; moves: Move[] };
}

/** The same in the game of a certified rule, whose losing squares are its pieces of value 0. */
export function playRule(
  solution: Solution,
  from: Square,
  aim?: number,
  onProgress?: OnProgress,
): RuleOutcome {
  if (solution.rule.first.length > 0) {
    throw new InputError(
      `the rule "${formatRule(solution.rule)}" is no game, since it has "first"`,
    );
  }
  const layer = layerOf(solution, aim);
  const outcome = outcomeOf(movesInto(layerOf(solution, 0), from, onProgress));
  const value = solution.layers.findIndex(
    (automaton) => queenInColumn(automaton, from.column).row === from.row,
  );
  return {
    ...outcome,
    ...(value >= 0 && { value }),
    ...(layer.value > 0 && {
      toValue: { value: layer.value, moves: movesInto(layer, from, onProgress) },
    }),
  };
}
