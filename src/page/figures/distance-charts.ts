import { type RenderFunction, ruleX, ruleY, text } from "@observablehq/plot";
import type { Constant, PerEnd, Side } from "../../audit/bounds/limits.ts";
import type { Cloud, Observed } from "../models/observed.ts";
import { chart } from "../parts/chart.ts";
import { compact, grouped, typeset } from "../parts/format.ts";
import { type Box, scatter, shading } from "../parts/marks.ts";

export interface Bound {
  /** Its first letter stands on its bar. */
  name: string;
  colour: string;
  dashes?: string;
  constants: PerEnd<Constant>;
}

const BAR_SPACING = 13;
const MARGIN_RIGHT = 82;
const HALO = { fontWeight: "bold", fill: "currentColor", stroke: "var(--paper)", strokeWidth: 4 };
/** Up to here each queen is a dot. Beyond, each pixel is shaded by the number of queens in it. */
const MOST_DOTS = 10_000;

/** A stroke, one pixel wide, at each pixel that has some of the points. The more, the stronger its shade. */
function density(
  side: Side,
  xs: Int32Array,
  ys: ArrayLike<number>,
  height: number,
): RenderFunction {
  return shading(side, ({ x, y }, frame) => {
    const [left, across, top, down] = [x(0), x(1) - x(0), y(0), y(1) - y(0)];
    const counts = new Uint32Array(frame.width * frame.height);
    let most = 0;
    for (let i = 0; i < xs.length; i++) {
      const pixel =
        Math.floor(top + down * ys[i]) * frame.width + Math.floor(left + across * xs[i]);
      most = Math.max(most, ++counts[pixel]);
    }
    const boxes: Box[] = [];
    counts.forEach((count, pixel) => {
      if (count === 0) return;
      const [column, row] = [pixel % frame.width, Math.floor(pixel / frame.width)];
      // A single point must still show.
      boxes.push([column, row - (height >> 1), 1, height, 0.2 + 0.8 * Math.sqrt(count / most)]);
    });
    return boxes;
  });
}

function cloud({ columns, distances, count, side }: Cloud): RenderFunction {
  if (columns.length > MOST_DOTS) return density(side, columns, distances, 1);
  const points = Array.from(columns, (n, i): [number, number] => [n, distances[i]]);
  return scatter({ shape: "dot", colour: side }, count <= 2000 ? 1.4 : 0.8, points);
}

export function distanceChart(
  observed: Cloud,
  noun: string,
  bounds: Bound[],
  width: number,
  height: number = width < 400 ? 320 : 390,
): Element {
  const { side } = observed;
  const intervals = bounds.map(({ constants }) =>
    [constants[side].low, constants[side].high].map(({ decimal }) => Number(decimal)),
  );
  const reach = 1.06 * Math.max(...intervals.flat().map(Math.abs));
  const marks = bounds.flatMap(({ name, colour, dashes }, i) => {
    const [low, high] = intervals[i];
    const stroke = `var(--${colour})`;
    const dx = (bounds.length - i) * BAR_SPACING;
    return [
      ruleY([low, high], { stroke, strokeDasharray: dashes, strokeWidth: 1.1, insetRight: -dx }),
      ruleX([observed.count], { y1: low, y2: high, dx, stroke, strokeWidth: 2.5 }),
      text([[observed.count, 0]], { text: () => name.slice(0, 1), dx, ...HALO }),
    ];
  });
  const label = side === "upper" ? `Upper ${noun}: q(n) − nφ` : `Lower ${noun}: q(n) − n/φ`;
  return chart({
    width,
    height,
    marginLeft: 30,
    marginRight: 17 + bounds.length * BAR_SPACING,
    ariaLabel: `${label} in the first ${observed.count} columns, within the bounds of the table below`,
    x: { domain: [0, observed.count], label: "Column n", ticks: 4, tickFormat: compact },
    y: { domain: [-reach, reach], label, ticks: 7 },
    marks: [cloud(observed), ...marks],
  });
}

/** `bound` is that of Lemma 5. */
export function discrepancyChart(observed: Observed, bound: number, width: number): Element {
  const { discrepancies, tally } = observed;
  const count = discrepancies.length;
  const ranks = new Int32Array(count).map((_, i) => i + 1);
  return chart({
    width,
    height: 230,
    marginLeft: 30,
    marginRight: MARGIN_RIGHT,
    ariaLabel: `The values of dⱼ − j: ${tally.map(({ value, times }) => `${typeset(value)}, ${times} times`).join("; ")}`,
    x: { domain: [0, count], label: "Lower queen j", ticks: width / 130, tickFormat: compact },
    y: { domain: [-bound - 0.6, bound + 0.6], label: "dⱼ − j", ticks: 2 * bound },
    marks: [
      density("lower", ranks, discrepancies, 10),
      ruleY([-bound, bound], { strokeDasharray: "5 4", strokeOpacity: 0.7 }),
      text([[count, bound]], { text: () => "Lemma 5", textAnchor: "start", dx: 10 }),
      text(tally, {
        x: () => count,
        y: "value",
        text: ({ times }) => `${grouped(times)} ×`,
        textAnchor: "end",
        dx: MARGIN_RIGHT - 12,
      }),
    ],
  });
}
