// Playing either game against a perfect opponent.

import { moveBetween } from "../../games/moves.ts";
import type { Game } from "../../model/board/rule.ts";
import type { Square } from "../../model/board/square.ts";
import { bestMove } from "../models/opponent.ts";
import { Picture } from "../parts/chart.ts";
import { byId, fill } from "../parts/dom.ts";
import { squareName } from "../parts/format.ts";
import { keepInSight } from "../parts/sight.ts";
import { Cursor, type Place } from "../parts/squares.ts";
import { Task } from "../workers/task.ts";
import { drawGame, placesOf, SIDE, toSquare, valuesChart } from "./game-drawing.ts";

const FAR_SIDE = 120;

export function gameFigure(): void {
  const task = new Task("game-figure", { subject: () => cursor.ring });
  const far = new Picture(byId("game-values"));
  const choice = byId<HTMLSelectElement>("game-choice");
  const hints = byId<HTMLInputElement>("game-hints");
  let table: { game: Game; values: Uint32Array[] } | undefined;
  /** The start, then the squares of the reader and the opponent in turn. */
  let path: Square[] = [];
  let dealt = 0;
  /** While the reader is placing the queen, what was being said before. */
  let interrupted: string | undefined;

  const say = (text: string): void => fill(byId("game-says"), text);
  const cursor: Cursor = new Cursor(
    byId("game-squares"),
    "The game. The arrow keys move over the squares, and Enter moves the queen there.",
    {
      point([i, j]) {
        const value = hints.checked ? ` has the value ${table?.values[i][j]}` : "";
        fill(byId("game-readout"), `The square ${squareName(toSquare([i, j]))}${value}.`);
      },
      choose,
    },
  );

  function draw(): void {
    if (!table) return;
    fill(byId("game-squares"), drawGame(table.game, table.values, path, hints.checked));
    const { column, row } = path[path.length - 1];
    cursor.moveTo([Number(column), Number(row)]);
  }

  function startPlacing(): void {
    interrupted = byId("game-says").textContent;
    byId("game-place").ariaPressed = "true";
    say("Choose any square for the queen to start on. Escape cancels.");
    byId("game-squares").focus({ preventScroll: true });
    keepInSight(byId("game-squares"));
    // The screen may be too short for the whole board.
    if (table) keepInSight(cursor.ring);
  }

  function stopPlacing(): void {
    if (interrupted !== undefined) say(interrupted);
    interrupted = undefined;
    byId("game-place").ariaPressed = "false";
  }

  function begin(from: Square[]): void {
    path = from;
    stopPlacing();
    const queen = path[path.length - 1];
    const over = queen.column + queen.row === 0n;
    say(
      `The queen is at ${squareName(queen)}. ${over ? "You have no move, and lose." : "Your move."}`,
    );
    draw();
  }

  /** Starts far out, from a square on which the reader can win, but not in one move. */
  function deal(): void {
    if (!table) return;
    const { values, game } = table;
    const starts = placesOf(game).filter(
      ([i, j]) => values[i][j] > 0 && i !== j && Math.min(i, j) > 2 && i + j >= SIDE - 3,
    );
    begin([toSquare(starts[(17 + 31 * dealt++) % starts.length])]);
  }

  function choose(place: Place): void {
    if (!table) return;
    const [from, to] = [path[path.length - 1], toSquare(place)];
    if (interrupted !== undefined) {
      begin([to]);
    } else if (from.column + from.row === 0n) {
      // The opponent's squares come at the even places of the path.
      const result = path.length % 2 === 0 ? "you win" : "you lose";
      say(`The game is over: ${result}. Start a new one, or take a move back.`);
    } else if (!moveBetween(table.game, from, to)) {
      say(
        `The queen cannot move from ${squareName(from)} to ${squareName(to)}. Choose an outlined square.`,
      );
    } else {
      const reply = bestMove(table.game, to);
      path.push(to, ...(reply ? [reply] : []));
      const ending =
        reply && reply.column + reply.row === 0n ? "You have no move, and lose." : "Your move.";
      say(
        reply
          ? `You moved to ${squareName(to)}. Your opponent moved ${reply.direction} to ${squareName(reply)}. ${ending}`
          : "You reached the corner. Your opponent has no move: you win.",
      );
      draw();
    }
  }

  function load(): void {
    const game = choice.value as Game;
    const corner = { game, columns: FAR_SIDE, rows: FAR_SIDE };
    task.run("Working out the values", "values", corner, (values) => {
      table = { game, values };
      dealt = 0;
      far.show((width) => valuesChart(values, width));
      deal();
    });
  }

  byId("game-new").onclick = deal;
  byId("game-back").onclick = () => {
    stopPlacing();
    if (path.length > 1) begin(path.slice(0, path.length % 2 === 0 ? -1 : -2));
  };
  byId("game-place").onclick = () => (interrupted === undefined ? startPlacing() : stopPlacing());
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") stopPlacing();
  });
  hints.onchange = draw;
  choice.onchange = load;
  load();
}
