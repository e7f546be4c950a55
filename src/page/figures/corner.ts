// The small picture at the head of the essay.
import { boardRows } from "../../model/board/board.ts";
import { byId, fill, svg } from "../parts/dom.ts";
import { CELL, crown, square } from "../parts/squares.ts";

const SIDE = 13;

export function cornerPicture(): void {
  const rows = boardRows(SIDE);
  const squares = Array.from(rows, (row, i) =>
    Array.from({ length: SIDE }, (_, j) => {
      const queen = j === row && crown(row >= i ? "upper" : "lower");
      const middle: [number, number] = [(i + 0.5) * CELL, (SIDE - j - 0.5) * CELL];
      return square([i, j], middle, (i + j) % 2 === 0 ? "dark" : "", queen);
    }),
  );
  const viewBox = `0 0 ${SIDE * CELL} ${SIDE * CELL}`;
  const description = { role: "img", "aria-label": "The corner of the board, with its queens" };
  fill(byId("corner"), svg("svg", { viewBox, class: "squares", ...description }, squares));
}
