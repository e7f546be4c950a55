import { arrow, dot, frame, link } from "@observablehq/plot";
import { least } from "d3-array";
import { members } from "../../model/invariant/state.ts";
import type { VertexMap } from "../models/vertex-map.ts";
import { chart } from "../parts/chart.ts";
import type { Child } from "../parts/dom.ts";
import { grouped } from "../parts/format.ts";
import { legend, lineSwatch, type Mark, markSwatch, scatter } from "../parts/marks.ts";

/** No two upper rows are adjacent, so the row bits stay below 0.101010... = 2/3. */
const TOP = 0.7;

export interface Look {
  /** The index of the chosen vertex. */
  chosen: number;
  /** 1 shows the whole graph. */
  zoom: number;
  /** What to call the two graphs, if there are two. */
  names: Record<"onlyA" | "onlyB", string>;
}

const OCCURS = { shape: "dot", colour: "upper" } as const;
const NEVER = { shape: "cross", colour: "lower" } as const;
const SIDE_STYLES = {
  onlyA: { shape: "square", colour: "green", dashes: "6 3" },
  onlyB: { shape: "diamond", colour: "violet", dashes: "2 3" },
} as const;
const ONE_SIDED = ["onlyA", "onlyB"] as const;

export interface Edge {
  from: number;
  label: number;
  to: number;
  /** The graph that has it, if the other does not. */
  side?: (typeof ONE_SIDED)[number];
}

export function edgesOf({ words, labels, places }: VertexMap, from: number): Edge[] {
  const [a, b] = labels.map((all) => all[from]);
  return members(a | b).map((label) => ({
    from,
    label,
    to: places.get(words[from].slice(1) + label) ?? from,
    side: ONE_SIDED[[a & ~b, b & ~a].findIndex((only) => only & (1 << label))],
  }));
}

function around(middle: number, whole: number, zoom: number): [number, number] {
  const span = whole / zoom;
  const from = Math.max(0, Math.min(whole - span, middle - span / 2));
  return [from - span / 50, from + span];
}

/** `choose` is given the vertex nearest to a click. */
export function historyChart(
  map: VertexMap,
  { chosen, zoom, names }: Look,
  width: number,
  choose: (vertex: number) => void,
): Child {
  const size = Math.min(3.2, (width < 500 ? 1.3 : 1.9) + Math.log2(zoom) / 3);
  const all = [...map.words.keys()];
  const at = (vertex: number): [number, number] => [map.x[vertex], map.y[vertex]];
  const [across, up] = [around(map.x[chosen], 1, zoom), around(map.y[chosen], TOP, zoom)];
  const isShown = ([x, y]: number[]): boolean =>
    across[0] <= x && x <= across[1] && up[0] <= y && y <= up[1];
  const series = (name: string, mark: Mark, radius: number, has: (i: number) => boolean) => {
    const points = all.filter(has).map(at);
    const key: [Node, string] = [markSwatch(mark), `${name} (${grouped(points.length)})`];
    return { key, drawn: scatter(mark, radius, points.filter(isShown)) };
  };
  const points = [
    series("occurs in the queen word", OCCURS, size, (i) => map.occurs[i]),
    series("never occurs", NEVER, size + 0.4, (i) => !map.occurs[i]),
  ];
  const sides = map.diff ? ONE_SIDED : [];
  const frames = sides.map((side) =>
    series(
      `only in ${names[side]}`,
      SIDE_STYLES[side],
      2 * size + 0.8,
      (i) => map.sides[i] === side,
    ),
  );
  const ends = {
    x1: ({ from }: Edge) => map.x[from],
    y1: ({ from }: Edge) => map.y[from],
    x2: ({ to }: Edge) => map.x[to],
    y2: ({ to }: Edge) => map.y[to],
    clip: true,
  };
  const lines = sides.map((side) => {
    const { colour, dashes } = SIDE_STYLES[side];
    const sources = all.filter((vertex) => map.labels[0][vertex] !== map.labels[1][vertex]);
    const edges = sources.flatMap((from) => edgesOf(map, from)).filter((it) => it.side === side);
    const name = `edges only in ${names[side]} (${grouped(edges.length)})`;
    const key: [Node, string] = [lineSwatch(colour, dashes), name];
    // The more of them cross, the fainter each must be.
    const strokeOpacity = Math.min(0.7, 3.5 / Math.sqrt(edges.length + 1));
    const style = { stroke: `var(--${colour})`, strokeDasharray: dashes, strokeOpacity };
    return { key, drawn: link(edges, { ...ends, ...style, strokeWidth: 0.8 }) };
  });
  const layers = [...points, ...frames];
  const picture = chart({
    width,
    height: Math.min(560, Math.max(320, Math.round(0.66 * width))),
    marginLeft: 40 + 2 * Math.round(Math.log2(zoom)),
    ariaLabel: `The history graph's vertices: ${layers.map(({ key }) => key[1]).join(", ")}`,
    x: { domain: across, label: "Column bits, newest first", ticks: width / 110 },
    y: { domain: up, label: "Row bits, newest first", ticks: 6 },
    marks: [
      // The difference goes underneath.
      [...lines, ...frames, ...points].map(({ drawn }) => drawn),
      frame({ strokeOpacity: 0.2 }),
      edgesOf(map, chosen).map(({ side, ...edge }) =>
        arrow([edge], {
          ...ends,
          bend: 12,
          inset: 9,
          strokeWidth: side ? 2 : 1.2,
          stroke: side ? `var(--${SIDE_STYLES[side].colour})` : "currentColor",
          strokeDasharray: side && SIDE_STYLES[side].dashes,
          className: "edge",
        }),
      ),
      dot([at(chosen)], { r: 9, strokeWidth: 2, className: "chosen" }),
    ],
  });
  picture.onclick = ({ clientX, clientY }) => {
    const { left, top } = picture.getBoundingClientRect();
    const [x, y] = [picture.scale("x"), picture.scale("y")];
    const distance = (i: number): number =>
      Math.hypot(left + x?.apply(map.x[i]) - clientX, top + y?.apply(map.y[i]) - clientY);
    choose(least(all, distance) ?? chosen);
  };
  return [picture, legend([...layers, ...lines].map(({ key }) => key))];
}
