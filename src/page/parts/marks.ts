// The small shapes that tell series apart without colour, for a chart and for its legend alike.
// Thousands of them make one path, since an element for each would hold up the page.
import type { Dimensions, RenderFunction } from "@observablehq/plot";
import { group } from "d3-array";
import { type Child, html, svg } from "./dom.ts";

type Point = [x: number, y: number];
type Scales = Record<"x" | "y", (value: number) => number>;

const circle = (r: number): string =>
  `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each is the path of a shape of radius r, around the place where the pen is. */
const shapes = {
  dot: circle,
  ring: circle,
  cross: (r: number): string => `m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
  square: (r: number): string => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
  diamond: (r: number, s = 1.3 * r): string => `m0 ${-s}l${s} ${s}l${-s} ${s}l${-s} ${-s}z`,
};

export interface Mark {
  shape: keyof typeof shapes;
  colour: string;
}

function pathOf({ shape, colour }: Mark, radius: number, pixels: Iterable<Point>): SVGElement {
  const [outline, paint] = [shapes[shape](Number(radius.toFixed(2))), `var(--${colour})`];
  const d = Array.from(pixels, ([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}${outline}`).join("");
  const style = shape === "dot" ? { fill: paint } : { fill: "none", stroke: paint };
  return svg("path", { class: "dense", d, "stroke-width": Math.min(1.3, radius / 1.8), ...style });
}

/** A mark at each point, in the chart's own units. Points that share a pixel are drawn once. */
export function scatter(mark: Mark, radius: number, points: Point[]): RenderFunction {
  return (_index, scales) => {
    const { x, y } = scales as Scales;
    const pixels = points.map((point): Point => [x(point[0]), y(point[1])]);
    const byPixel = new Map(
      pixels.map((at) => [Math.round(at[0]) * 2 ** 14 + Math.round(at[1]), at]),
    );
    return pathOf(mark, radius, byPixel.values());
  };
}

/** A box in pixels, and how strongly it is coloured, from 0 to 1. */
export type Box = [left: number, top: number, width: number, height: number, strength: number];

export function shading(
  colour: string,
  boxesOf: (scales: Scales, frame: Dimensions) => Box[],
): RenderFunction {
  return (_index, scales, _values, frame) => {
    const alike = group(boxesOf(scales as Scales, frame), (box) => Math.round(100 * box[4]) / 100);
    const paths = Array.from(alike, ([strength, boxes]) => {
      const d = boxes.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`);
      return svg("path", { class: "dense", d: d.join(""), "fill-opacity": strength });
    });
    return svg("g", { fill: `var(--${colour})`, "shape-rendering": "crispEdges" }, paths);
  };
}

function swatch(width: number, shape: SVGElement): SVGElement {
  return svg("svg", { class: "swatch", width, height: 14, "aria-hidden": "true" }, shape);
}

export function markSwatch(mark: Mark): SVGElement {
  return swatch(14, pathOf(mark, 3.8, [[7, 7]]));
}

export function lineSwatch(colourName: string, dashes?: string): SVGElement {
  const style = { stroke: `var(--${colourName})`, "stroke-dasharray": dashes, "stroke-width": 1.6 };
  return swatch(28, svg("path", { d: "M0 7h28", ...style }));
}

export function legend(entries: ([Node, Child] | false | undefined)[]): HTMLElement {
  const items = entries.map(
    (entry) => entry && html("li", {}, entry[0], html("span", {}, entry[1])),
  );
  return html("ul", { class: "legend", "aria-label": "Legend" }, items);
}
