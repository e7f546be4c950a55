import type { Command } from "commander";
import { grundyTable } from "../../games/grundy.ts";
import { type Outcome, play } from "../../games/play.ts";
import type { Game, Move } from "../../games/rules.ts";
import type { Square } from "../../model/board/square.ts";
import { parseNatural } from "../../numbers/parse.ts";
import { examples, jsonOption } from "../options.ts";
import { indent, report, showProgress } from "../output.ts";

/** The value of a winning square takes a whole table, which is quick up to this column and row. */
const REACH = 2000;

interface Answer extends Square, Outcome {
  game: Game;
  value?: number;
}

function valueInReach(game: Game, { column, row }: Square): number | undefined {
  if (column > REACH || row > REACH) return undefined;
  const [c, r] = [Number(column), Number(row)];
  return grundyTable({ game, columns: c + 1, rows: r + 1, onProgress: showProgress })[c][r];
}

function describeMove(game: Game, { direction, distance, column, row }: Move): string {
  const move = `${direction} ${distance} to (${column}, ${row})`;
  if (game === "greedy") return move;
  const piles =
    direction === "left"
      ? "the first pile"
      : direction === "down"
        ? "the second pile"
        : "each pile";
  return `${move}: take ${distance} ${distance === 1n ? "counter" : "counters"} from ${piles}`;
}

function describe({ game, column, row, moves, value }: Answer): string {
  const where = `${game === "greedy" ? "The greedy game" : "Wythoff's game"} at (${column}, ${row})`;
  const known = value ?? `not 0; it is worked out only up to column and row ${REACH}`;
  const verdict =
    moves.length === 0
      ? "the player to move loses."
      : `the player to move wins, by ${moves.length === 1 ? "this move" : "any of these moves"}:`;
  return [
    `${where}: ${verdict}`,
    ...moves.map((move) => indent(describeMove(game, move))),
    `Sprague-Grundy value: ${known}`,
  ].join("\n");
}

function run(x: string, y: string, options: { game: string; json?: boolean }): void {
  const game = options.game.toLowerCase() as Game;
  const from = { column: parseNatural(x), row: parseNatural(y) };
  const outcome = play(game, from, showProgress);
  const value = outcome.winner === "second" ? 0 : valueInReach(game, from);
  report(options, { game, ...from, ...outcome, value }, describe);
}

export function define(command: Command): void {
  command
    .description("say who wins with the queen on a square, and by which moves")
    .argument("<X>", "the column, from 0 up to 10^100000; or the first pile of Wythoff's Nim")
    .argument("<Y>", "the row, likewise; or the second pile")
    .option("--game <GAME>", "wythoff moves left, down or down-left; greedy also up-left", "greedy")
    .addOption(jsonOption())
    .addHelpText("after", examples("queens play 10 6", "queens play 10^100 1e99 --game wythoff"))
    .action(run);
}
