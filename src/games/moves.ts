import { InputError } from "../errors.ts";
import { type Game, games } from "../model/board/rule.ts";
import type { Square } from "../model/board/square.ts";

export function requireGame(name: string): Game {
  if (games.includes(name as Game)) return name as Game;
  throw new InputError(`there is no game "${name}"; choose ${games.join(" or ")}`);
}

/** A move, with the square on which it ends. */
export interface Move extends Square {
  direction: "left" | "down" | "down-left" | "up-left" | "leap";
  /** In squares, or 1 for a leap. */
  distance: bigint;
}

/** The move from one square of the board to another, if the game has one. */
export function moveBetween(game: Game, from: Square, { column, row }: Square): Move | undefined {
  const [left, down] = [from.column - column, from.row - row];
  const move = (direction: Move["direction"], distance: bigint): Move | undefined =>
    distance > 0n ? { direction, distance, column, row } : undefined;
  if (down === 0n) return move("left", left);
  if (left === 0n) return move("down", down);
  if (down === left) return move("down-left", left);
  return game === "greedy" && down === -left ? move("up-left", left) : undefined;
}
