// The board from further and further away.
import { dot, link, text } from "@observablehq/plot";
import type { Square } from "../../model/board/square.ts";
import { Surd } from "../../numbers/surd.ts";
import { chart, Picture } from "../parts/chart.ts";
import { byId, type Child } from "../parts/dom.ts";
import { grouped } from "../parts/format.ts";
import { legend, lineSwatch, markSwatch, scatter } from "../parts/marks.ts";
import { Task } from "../workers/task.ts";

const ZOOMS = [15, 30, 60, 120, 300, 1000, 10_000];
const PHI = Surd.PHI.toNumber();
const UPPER = { shape: "dot", colour: "upper" } as const;
const LOWER = { shape: "square", colour: "lower" } as const;
const BENEATH = { shape: "cross", colour: "quiet" } as const;
const CURRENT = { shape: "ring", colour: "ink" } as const;

/** The last layer is the one in colour. */
export function drawRays(
  layers: Int32Array[],
  noun: string,
  width: number,
  current?: Square,
): Child {
  const count = layers[0].length;
  const squares = layers.map((rows) => [...rows.entries()]);
  const [queens, beneath] = [squares[squares.length - 1], squares.slice(0, -1).flat()];
  const highest = squares.flat().reduce((most, [, row]) => Math.max(most, row), count * PHI);
  const rays = [
    { slope: PHI, name: "slope φ", dy: -14, at: 0.8, textAnchor: "end" },
    { slope: 1 / PHI, name: "slope 1/φ", dy: 26, at: 0.76, textAnchor: "start" },
  ] as const;
  const upper = queens.filter(([n, row]) => row >= n);
  const lower = queens.filter(([n, row]) => row < n);
  const radius = Math.max(0.8, Math.min(4, 22 / Math.sqrt(count)));
  const marks = [
    scatter(BENEATH, radius * 0.7, beneath),
    scatter(UPPER, radius, upper),
    scatter(LOWER, radius * 0.85, lower),
    ...rays.flatMap(({ slope, name, at, ...placing }) => [
      link([0], { x1: 0, y1: 0, x2: count, y2: count * slope, strokeOpacity: 0.35 }),
      text([[at * count, at * count * slope]], { text: () => name, dx: -10, ...placing }),
    ]),
    link([0], { x1: 0, y1: 0, x2: count, y2: count, strokeDasharray: "2 4", strokeOpacity: 0.6 }),
    current && current.column < count
      ? dot([[Number(current.column), Number(current.row)]], { r: 8 })
      : null,
  ];
  return [
    chart({
      width,
      height: Math.min(Math.round(1.15 * width), 500),
      marginLeft: 52,
      marginRight: 22,
      ariaLabel: `The first ${count} ${noun}, along two lines from the corner`,
      x: { domain: [0, count], label: "Column n", ticks: 4 },
      y: { domain: [0, highest], label: "Row q(n)", ticks: 6 },
      marks,
    }),
    legend([
      [markSwatch(UPPER), "upper"],
      [markSwatch(LOWER), "lower"],
      current && [markSwatch(CURRENT), "this step"],
      beneath.length > 0 && [markSwatch(BENEATH), "earlier layers"],
      [lineSwatch("ink", "2 4"), "main diagonal"],
    ]),
  ];
}

/** Returns the function that rings a queen. */
export function raysFigure(): (queen: Square) => void {
  const task = new Task("rays-figure");
  const picture = new Picture(byId("rays"));
  const zoom = byId<HTMLInputElement>("rays-zoom");
  let rows: Int32Array | undefined;
  let current: Square | undefined;
  const draw = (): void =>
    picture.show((width) => rows && drawRays([rows], "queens", width, current));

  function load(): void {
    const count = ZOOMS[zoom.valueAsNumber];
    zoom.ariaValueText = byId("rays-count").textContent = `${grouped(count)} columns`;
    task.run("Placing the queens", "rows", count, (placed) => {
      rows = placed;
      draw();
    });
  }

  zoom.max = String(ZOOMS.length - 1);
  zoom.oninput = load;
  load();
  return (queen) => {
    current = queen;
    draw();
  };
}
