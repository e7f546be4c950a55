// States and proved constants against the window, filled in as each construction ends.
import { dot } from "@observablehq/plot";
import { type End, EVERY_END, type Side } from "../../audit/bounds/limits.ts";
import type { SweepRow, VerifiedWindow } from "../../audit/sweep.ts";
import { chart, Picture } from "../parts/chart.ts";
import { byId, type Child, fill, html, table, tableRow } from "../parts/dom.ts";
import { compact, grouped } from "../parts/format.ts";
import { legend, markSwatch } from "../parts/marks.ts";
import { Task } from "../workers/task.ts";
import { constantCells, END_HEADINGS } from "./constants.ts";
import { FIRST_PROOF, WINDOWS } from "./window-range.ts";

const [FIRST, LAST] = [WINDOWS[0], WINDOWS[WINDOWS.length - 1]];

function sizeChart(rows: SweepRow[], proofs: VerifiedWindow[], width: number): Child {
  const failures = rows.filter(({ verified }) => !verified);
  return [
    chart({
      width,
      height: 300,
      marginLeft: 36,
      ariaLabel: "The numbers of states and vertices against the window, as in the table below",
      x: { domain: [FIRST - 1, LAST], label: "Window" },
      y: {
        zero: true,
        nice: true,
        grid: true,
        label: "Size of the proof",
        tickFormat: compact,
        ticks: 5,
      },
      marks: [
        dot(proofs, { x: "window", y: "states", fill: "var(--upper)", r: 3 }),
        dot(proofs, {
          x: "window",
          y: "vertices",
          stroke: "var(--lower)",
          symbol: "square",
          r: 2.6,
        }),
        dot(failures, { x: "window", y: () => 0, dy: -7, symbol: "times", stroke: "var(--bad)" }),
      ],
    }),
    legend([
      [markSwatch({ shape: "dot", colour: "upper" }), "states"],
      [markSwatch({ shape: "square", colour: "lower" }), "vertices"],
      [markSwatch({ shape: "cross", colour: "bad" }), "breaks"],
    ]),
  ];
}

function constantChart(proofs: VerifiedWindow[], side: Side, end: End, width: number): Child {
  const points = proofs.map((row) => [row.window, Number(row[side][end].decimal)]);
  const label = `${side === "upper" ? "Upper" : "Lower"} queens, ${end} end`;
  return chart({
    width,
    height: 160,
    marginLeft: 58,
    marginRight: 10,
    ariaLabel: `${label}, against the window, as in the table below`,
    x: { domain: [FIRST_PROOF - 1, LAST], label: "Window", ticks: 3 },
    y: { label, ticks: 3, inset: 7, grid: true },
    marks: [dot(points, { fill: `var(--${side})`, r: 2 })],
  });
}

function cellsOf(row: SweepRow): Child[] {
  if (!row.verified) return [row.window, "breaks"];
  return [row.window, grouped(row.vertices), grouped(row.states), ...constantCells(row, "decimal")];
}

export function windowsFigure(): void {
  const task = new Task("windows-figure", { inSteps: true });
  const sizes = new Picture(byId("windows-sizes"));
  const constants = EVERY_END.map(([side, end]) => {
    return { side, end, picture: new Picture(byId("windows-constants").appendChild(html("div"))) };
  });
  const rows: SweepRow[] = [];
  const heading = ["Window", "Vertices", "States", ...END_HEADINGS];
  fill(byId("windows-table"), table("Every window", heading, []));
  const body = byId("windows-table").querySelector("tbody") as HTMLElement;

  /** The table only ever gains rows, so that it can be read while it fills. */
  function add(row: SweepRow): void {
    const place = rows.filter(({ window }) => window < row.window).length;
    rows.splice(place, 0, row);
    body.insertBefore(tableRow(cellsOf(row)), body.children[place] ?? null);
  }

  function draw(): void {
    const proofs = rows.filter((row) => row.verified);
    sizes.show((width) => sizeChart(rows, proofs, width));
    for (const { side, end, picture } of constants) {
      picture.show((width) => constantChart(proofs, side, end, width));
    }
  }

  // The last comes early, to fix the scales. The failures share the graphs that refute them.
  const between = WINDOWS.filter((window) => window > FIRST_PROOF + 1 && window < LAST);
  const ranges: [number, number][] = [
    [FIRST_PROOF, FIRST_PROOF + 1],
    [LAST, LAST],
    [FIRST, FIRST_PROOF - 1],
    ...between.map((window): [number, number] => [window, window]),
  ];

  function next(): void {
    const range = ranges.shift();
    if (!range) return;
    task.run(`${rows.length} of ${WINDOWS.length} run`, "windows", range, (more) => {
      for (const row of more) add(row);
      draw();
      next();
    });
  }

  // The empty charts take their room at once, so that the table below them is never pushed away.
  draw();
  next();
}
