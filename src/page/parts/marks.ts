// The small shapes that tell series apart without colour, for a canvas and for its legend alike.
import { type Canvas, colour } from "./chart.ts";
import { type Child, html, svg } from "./dom.ts";

/** Each is the path of a shape of radius r around (x, y). */
const shapes = {
  dot: circle,
  ring: circle,
  cross: (x: number, y: number, r: number): string =>
    `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
  square: (x: number, y: number, r: number): string =>
    `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`,
  diamond: (x: number, y: number, r: number): string =>
    `M${x} ${y - 1.3 * r}L${x + 1.3 * r} ${y}L${x} ${y + 1.3 * r}L${x - 1.3 * r} ${y}z`,
};

function circle(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

export interface Mark {
  shape: keyof typeof shapes;
  colour: string;
}

/** Paints a mark at each point, in the chart's own units. Points that share a pixel are painted once. */
export function paintMarks(
  { context, x, y, frame }: Canvas,
  mark: Mark,
  radius: number,
  points: Iterable<[number, number]>,
): void {
  const path = new Path2D(shapes[mark.shape](0, 0, radius));
  context.fillStyle = context.strokeStyle = colour(mark.colour);
  context.lineWidth = Math.min(1.3, radius / 1.8);
  const painted = new Set<number>();
  const scale = context.getTransform().a;
  context.save();
  for (const point of points) {
    const [left, top] = [x(point[0]), y(point[1])];
    const [across, down] = [Math.round(left - frame.left), Math.round(top - frame.top)];
    if (across < 0 || across > frame.width || down < 0 || down > frame.height) continue;
    if (painted.size === painted.add(down * 2 ** 14 + across).size) continue;
    context.setTransform(scale, 0, 0, scale, scale * left, scale * top);
    if (mark.shape === "dot") context.fill(path);
    else context.stroke(path);
  }
  context.restore();
}

/** Paints faint dashed lines, each between two points in the chart's own units. */
export function paintLines(
  { context, x, y }: Canvas,
  style: { colour: string; dashes: string },
  lines: [number, number][][],
): void {
  context.save();
  context.strokeStyle = colour(style.colour);
  // The more of them cross, the fainter each must be.
  context.globalAlpha = Math.min(0.7, 3.5 / Math.sqrt(lines.length + 1));
  context.lineWidth = 0.8;
  context.setLineDash(style.dashes.split(" ").map(Number));
  for (const [from, to] of lines) {
    context.beginPath();
    context.moveTo(x(from[0]), y(from[1]));
    context.lineTo(x(to[0]), y(to[1]));
    context.stroke();
  }
  context.beginPath();
  context.restore();
}

function swatch(width: number, shape: SVGElement): SVGElement {
  return svg("svg", { class: "swatch", width, height: 14, "aria-hidden": "true" }, shape);
}

export function markSwatch({ shape, colour }: Mark): SVGElement {
  const paint = `var(--${colour})`;
  const style = shape === "dot" ? { fill: paint } : { fill: "none", stroke: paint };
  return swatch(14, svg("path", { d: shapes[shape](7, 7, 3.8), "stroke-width": 1.4, ...style }));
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
