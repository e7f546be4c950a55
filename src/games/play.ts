import { requireInteger } from "../errors.ts";
import type { Automaton } from "../model/automaton/automaton.ts";
import type { Slope } from "../model/automaton/lookup.ts";
import { layOutRule } from "../model/board/layout.ts";
import type { Rule } from "../model/board/rule.ts";
import { requireCoordinate, type Square } from "../model/board/square.ts";
import type { OnProgress } from "../progress.ts";
import { type Move, moveBetween } from "./moves.ts";
import { certifiedPieces, laidOutPieces, type Pieces } from "./pieces.ts";

export interface Outcome {
  /** Who wins with best play. The first player is the one to move. */
  winner: "first" | "second";
  /** Every winning move: at most one each way, in the order left, down, down-left, up-left, and then leaps. */
  moves: Move[];
  /** The square is in a column of `first`, which says who wins. */
  declared?: true;
  /** The square's Sprague-Grundy value, unless it is above the rule's highest or the rule has `first`. */
  value?: number;
  /** The moves to a square of some value above 0. Beside a Nim heap of that size, they win. */
  toValue?: { value: number; moves: Move[] };
}

/** Every move of a rule's game that ends on one of the pieces. */
function movesInto(rule: Rule, pieces: Pieces, from: Square, onProgress?: OnProgress): Move[] {
  const reach = Math.min(Number(from.column), Math.max(0, ...rule.leaps.map(([K]) => K)));
  const behind = pieces.run(from.column - BigInt(reach), reach + 1);
  const slopes: Slope[] = rule.game === "greedy" ? [0n, 1n, -1n] : [0n, 1n];
  const [inRow, ...onDiagonals] = slopes.map((slope, done) => {
    onProgress?.({ stage: "looking for moves", done, total: slopes.length });
    return pieces.on(slope, from.row - slope * from.column);
  });
  const ends = [inRow, behind[reach], ...onDiagonals];
  const moves = ends.flatMap((to) => (to && moveBetween(rule.game, from, to)) ?? []);
  for (const [K, L] of rule.leaps) {
    const to = behind[reach - K];
    // A leap along a line is a move that has been found already.
    if (to?.row !== from.row - BigInt(L) || moveBetween(rule.game, from, to)) continue;
    moves.push({ direction: "leap", distance: 1n, ...to });
  }
  return moves;
}

/** Whether play ends in the columns of `first`. Misere's `first 1` is instead what comes of playing on. */
export const endsPlay = ({ first }: Rule): boolean => String(first) !== "1";

/**
 * Who wins from a square, and how. A move wins exactly when it ends on a piece of value 0. Without its
 * automata the rule is laid out, and as no move goes right, only up to the square's column.
 */
export function play(
  { rule, layers: automata }: { rule: Rule; layers?: Automaton[] },
  from: Square,
  aim: number = rule.value,
  onProgress?: OnProgress,
): Outcome {
  requireCoordinate("the column", from.column);
  requireCoordinate("the row", from.row);
  requireInteger("for this rule the value", aim, 0, rule.value);
  const layers =
    automata?.map(certifiedPieces) ??
    layOutRule(rule, from.column + 1n, onProgress).map(laidOutPieces);
  const declared = from.column < rule.first.length;
  const moves = declared && endsPlay(rule) ? [] : movesInto(rule, layers[0], from, onProgress);
  const value = layers.findIndex(({ run }) => run(from.column, 1)[0].row === from.row);
  return {
    winner: value === 0 ? "second" : "first",
    moves,
    ...(declared && { declared }),
    ...(value >= 0 && rule.first.length === 0 && { value }),
    ...(aim > 0 && {
      toValue: { value: aim, moves: movesInto(rule, layers[aim], from, onProgress) },
    }),
  };
}
