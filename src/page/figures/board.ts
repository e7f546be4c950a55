// Stepping through the rule, and saying who attacks a square.
import type { BoardView } from "../models/board-view.ts";
import { ColumnField } from "../parts/column-field.ts";
import { byId, type Child, fill, para, tag } from "../parts/dom.ts";
import { equation } from "../parts/equation.ts";
import { squareName } from "../parts/format.ts";
import { Cursor, type Place } from "../parts/squares.ts";
import { Task } from "../workers/task.ts";
import { drawBoard } from "./board-drawing.ts";
import { raysFigure } from "./rays.ts";

function describeSquare(view: BoardView, [i, j]: Place): string {
  const name = squareName({ column: view.columns[i], row: view.rows[j] });
  if (view.queens[i]?.row === view.rows[j]) {
    return `${name} is the lowest free square of its column, and holds the queen.`;
  }
  const attacks = view.attackers[i][j].map(
    (queen) => `along its ${queen.line} by the queen at ${squareName(queen)}`,
  );
  if (attacks.length > 0) return `${name} is attacked ${attacks.join(", and ")}.`;
  return view.columns[i] > view.queen.column
    ? `${name} is not attacked by any queen so far.`
    : `${name} was free, but a lower square was free too.`;
}

/** Picks out the lines from a square back to its attackers. */
function traceAttacks(view: BoardView, [i, j]: Place, cursor: Cursor): void {
  for (const lit of byId("board-squares").querySelectorAll(".lit")) lit.classList.remove("lit");
  for (const { column, row, line } of view.attackers[i][j]) {
    for (let x = 0; x <= i; x++) {
      for (const [y, attackers] of view.attackers[x].entries()) {
        const onLine = attackers.some((other) => other.column === column && other.line === line);
        const isQueen = view.columns[x] === column && view.rows[y] === row;
        if (!onLine && !isQueen) continue;
        cursor
          .at([x, y])
          ?.querySelector(onLine ? `.${line}` : ".ground")
          ?.classList.add("lit");
      }
    }
  }
}

function describeQueen({ queen, by }: BoardView): Child {
  const which =
    queen.column === 0n ? "The first" : queen.row > queen.column ? "An upper" : "A lower";
  return [
    equation(queen),
    para(
      `${which} queen, `,
      by === "rule" ? "placed by the rule itself." : ["read from the automaton. ", tag("derived")],
    ),
  ];
}

export function boardFigure(): void {
  const queen = (): Element | null => byId("board-squares").querySelector(".current:has(.queen)");
  const task = new Task("board-figure", { subject: queen });
  const markQueen = raysFigure();
  let view: BoardView;
  const cursor: Cursor = new Cursor(
    byId("board-squares"),
    "The board. The arrow keys move over its squares.",
    {
      point(place) {
        fill(byId("board-readout"), describeSquare(view, place));
        traceAttacks(view, place, cursor);
      },
    },
  );

  function show(column: bigint): void {
    task.run("Placing the queens", "board", column, (next) => {
      view = next;
      fill(byId("board-squares"), drawBoard(view));
      fill(byId("board-queen"), describeQueen(view));
      // The square below the queen is the last that the rule had to pass over.
      const below = Math.max(0, view.rows.indexOf(view.queen.row) - 1);
      cursor.moveTo([view.columns.indexOf(column), below]);
      markQueen(view.queen);
    });
  }

  const examples = ["0", "10^6", "10^100"];
  const field = new ColumnField("board-controls", {
    first: 9n,
    exponent: 1000,
    examples,
    onChange: show,
  });
  show(field.column);
}
