// Two ways to one far column: the chain of copies, and the automaton's walk.
import { arrow, dot, ruleY, text } from "@observablehq/plot";
import type { Embedded } from "../../certificate/embedded.ts";
import type { Copy } from "../models/copies.ts";
import type { DigitWalk } from "../models/digit-walk.ts";
import { chart, Picture } from "../parts/chart.ts";
import { ColumnField } from "../parts/column-field.ts";
import {
  byId,
  type Child,
  details,
  fill,
  html,
  letter,
  para,
  refill,
  table,
  tag,
} from "../parts/dom.ts";
import { equation, inFull } from "../parts/equation.ts";
import { abridged, counted, typeset } from "../parts/format.ts";
import { Task } from "../workers/task.ts";

/** Later copies are less than a pixel apart. */
const ARCS = 16;
const MOST_WEIGHT_SHOWN = 10n ** 7n;

function copiesChart(copies: Copy[], width: number): Child {
  if (copies.length === 0) return undefined;
  const share = (index: bigint): number => Number((index * 10n ** 9n) / copies[0].writing) / 1e9;
  const arcs = copies.slice(0, ARCS).map(({ reading, writing }, i) => {
    return { from: share(reading), to: share(writing), name: i === 0 ? "copy 1" : i + 1 };
  });
  const height = Math.round(56 + 0.12 * width);
  const named = arcs.filter(({ from, to }) => (to - from) * width > 70);
  return chart({
    width,
    height,
    marginTop: 0,
    marginLeft: 16,
    marginBottom: 44,
    ariaLabel: "Each copy reads the word at about 0.618 of the place at which it writes",
    x: {
      domain: [0, 1],
      label: "Place in the queen word, as a share of n",
      ticks: 5,
      tickPadding: 6,
    },
    y: { domain: [0, 1], axis: null },
    marks: [
      ruleY([0], { strokeOpacity: 0.4 }),
      arrow(arcs, {
        x1: "from",
        x2: "to",
        y: 0,
        bend: 62,
        stroke: "var(--upper)",
        insetEnd: 3,
        headLength: 6,
      }),
      dot([arcs[0].to, ...arcs.map(({ from }) => from)], {
        x: (x) => x,
        y: 0,
        r: 2.4,
        fill: "currentColor",
      }),
      text(named, {
        x: ({ from, to }) => (from + to) / 2,
        y: 0,
        text: "name",
        dy: -8,
      }),
    ],
  });
}

function describeCopies(copies: Copy[], column: bigint): Child {
  const { length } = String(column);
  const where = `Column ${abridged(column)}${abridged(column).length < length ? `, of ${length} digits,` : ""}`;
  if (copies.length === 0) return para(`${where} comes before the start, and needs no copy.`);
  const rows = copies.map(({ reading, writing }, i) => [i + 1, inFull(reading), inFull(writing)]);
  return [
    para(`${where} rests on ${counted(copies.length, "copy", "copies")}. `, tag("derived")),
    details("Where each copy stands", table("The copies", ["Copy", "Reads at", "Writes at"], rows)),
  ];
}

function describeWalk({ steps, state, side, offset, base, row }: DigitWalk): Child {
  const weighted = steps.every(({ weight }) => weight < MOST_WEIGHT_SHOWN);
  const cell = (className: string, weight: Child, digit: Child, state: Child): Child =>
    html(
      "li",
      { class: className },
      weighted && html("small", {}, weight),
      html("b", {}, digit),
      html("span", {}, state),
    );
  const cells = steps.map(({ digit, weight, state }) =>
    cell(digit ? "one" : "", weight, digit, state),
  );
  const sum = (first: Child): Child => [first, ` ${offset < 0 ? "−" : "+"} ${Math.abs(offset)}`];
  return [
    html(
      "ol",
      { class: "walk", tabindex: 0, "aria-label": "Each digit, and the state after it" },
      cell("key", "worth", "digit", "state"),
      cells,
    ),
    para(
      `From state 0, ${counted(steps.length, "digit leads", "digits lead")} to state ${state}, `,
      `which says “${side === "U" ? "upper" : "lower"}, offset ${typeset(offset)}”. So the row is `,
      sum([letter(side === "U" ? "s" : "p"), "(", letter("n"), ")"]),
      [" = ", sum(inFull(base)), " = ", html("b", { id: "walk-row" }, inFull(row)), "."],
    ),
  ];
}

export function chainFigure(source: Embedded): void {
  const task = new Task("chain-figure");
  const picture = new Picture(byId("chain-chart"));

  function show(column: bigint): void {
    task.run("Laying out the chain", "chain", { source, column }, ({ copies, walk }) => {
      fill(byId("chain-queen"), equation({ column, row: walk.row }));
      picture.show((width) => copiesChart(copies, width));
      refill(byId("chain-copies"), describeCopies(copies, column));
      fill(byId("chain-walk"), describeWalk(walk));
    });
  }

  const examples = ["10^6", "10^10", "10^100"];
  const field = new ColumnField("chain-controls", {
    first: 4971n,
    exponent: 300,
    examples,
    onChange: show,
  });
  show(field.column);
}
