// The Sprague-Grundy values as a board to play on, and from afar.
import { frame } from "@observablehq/plot";
import { moveBetween } from "../../games/moves.ts";
import type { Game } from "../../model/board/rule.ts";
import type { Square } from "../../model/board/square.ts";
import { chart } from "../parts/chart.ts";
import { type Child, html, svg } from "../parts/dom.ts";
import { type Box, legend, markSwatch, scatter, shading } from "../parts/marks.ts";
import { board, CELL, crown, label, outline, type Place, square } from "../parts/squares.ts";

export const SIDE = 18;
const [LEFT, TOP] = [34, 18];
const ZERO = { shape: "ring", colour: "lower" } as const;

export function toSquare([i, j]: Place): Square {
  return { column: BigInt(i), row: BigInt(j) };
}

/** The squares of the board. No move leaves them: the greedy game's up-left move needs a triangle. */
export function placesOf(game: Game): Place[] {
  const all = Array.from({ length: SIDE ** 2 }, (_, k): Place => [Math.floor(k / SIDE), k % SIDE]);
  return all.filter(([i, j]) => game === "wythoff" || i + j < SIDE);
}

function valueKeys(most: number): [Node, Child][] {
  const ramp = html("span", { class: "ramp" }, "value 0", html("span"));
  return [
    [markSwatch(ZERO), "losing"],
    [ramp, most],
  ];
}

/** `path` holds the squares on which the queen has stood. */
export function drawGame(game: Game, values: Uint32Array[], path: Square[], hints: boolean): Child {
  const places = placesOf(game);
  const most = Math.max(...places.map(([i, j]) => values[i][j]));
  const floor = TOP + SIDE * CELL;
  const middle = ([i, j]: Place): [number, number] => [
    LEFT + (i + 0.5) * CELL,
    floor - (j + 0.5) * CELL,
  ];
  const queen = path[path.length - 1];
  const squares = places.map((place) => {
    const value = values[place[0]][place[1]];
    const here = toSquare(place);
    const holdsQueen = here.column === queen.column && here.row === queen.row;
    return square(
      place,
      middle(place),
      "",
      hints && outline("heat", CELL, { "fill-opacity": value / most }),
      hints && value === 0 && svg("circle", { class: "zero", r: 8 }),
      moveBetween(game, queen, here) && outline("reach", CELL - 4, { rx: 3 }),
      holdsQueen ? crown("played") : hints && label(0, 0.5, "value", value),
    );
  });
  const points = path.map(({ column, row }) => middle([Number(column), Number(row)])).join(" ");
  const numbers = Array.from({ length: SIDE }, (_, k) => [
    label(LEFT - 6, middle([0, k])[1], "end", k),
    label(middle([k, 0])[0], floor + 11, "", k),
  ]);
  const trail = svg("polyline", { class: "trail", points });
  return [
    board([LEFT, TOP, LEFT + SIDE * CELL, floor], squares, trail, numbers),
    legend([
      [markSwatch({ shape: "square", colour: "ink" }), "legal move"],
      ...(hints ? valueKeys(most) : []),
    ]),
  ];
}

export function valuesChart(values: Uint32Array[], width: number): Child {
  const side = values.length;
  const most = Math.max(...values.map((column) => Math.max(...column)));
  const heat = shading("heat", ({ x, y }) => {
    const [w, h] = [x(1) - x(0), y(0) - y(1)];
    return values.flatMap((column, i) =>
      Array.from(column, (value, j): Box => [x(i - 0.5), y(j + 0.5), w, h, value / most]),
    );
  });
  const rows = values.map((column) => column.indexOf(0));
  const zeros = [...rows.entries()].filter(([, row]) => row >= 0);
  const domain = [-0.5, side - 0.5];
  return [
    chart({
      width,
      height: width + 16,
      marginLeft: 36,
      ariaLabel: `The values of ${side} by ${side} squares. The zeros lie along two rays.`,
      x: { domain, label: "Column", ticks: 5 },
      y: { domain, label: "Row", ticks: 5 },
      marks: [heat, scatter(ZERO, 1.8, zeros), frame({ strokeOpacity: 0.2 })],
    }),
    legend(valueKeys(most)),
  ];
}
