// The distance of the queens from their lines, against what is proved of it.
import { inOrder, SIDES } from "../../audit/bounds/limits.ts";
import type { Embedded } from "../../certificate/embedded.ts";
import type { Observed } from "../models/observed.ts";
import { Picture } from "../parts/chart.ts";
import { byId, type Child, details, html, refill, table, tag } from "../parts/dom.ts";
import { grouped, typeset } from "../parts/format.ts";
import { lineSwatch } from "../parts/marks.ts";
import type { Output } from "../workers/jobs.ts";
import { Task } from "../workers/task.ts";
import { constantCells, END_HEADINGS } from "./constants.ts";
import { type Bound, discrepancyChart, distanceChart } from "./distance-charts.ts";

const LEMMA_5_BOUND = 4;

type Known = Bound & { knowledge: "certified" | "derived" };

function boundsOf(limits: Output<"limits">, window?: number): Known[] {
  const styles = [
    ["theorem1", "Theorem 1", "ink", "9 4", "certified"],
    ["knuth", "Knuth’s ranges", "quiet", "1.5 3", "derived"],
    ["proposition21", "Proposition 21", "violet", "8 3 1.5 3", "derived"],
    ["window", `Window ${window}`, "green", "4 3", "derived"],
    ["automaton", "Automaton", "ink", undefined, "certified"],
  ] as const;
  return styles.map(([key, name, colour, dashes, knowledge]) => {
    return { name, colour, dashes, knowledge, constants: limits[key] };
  });
}

function boundsTables(bounds: Known[], { count, extremes }: Observed): Child {
  const rows: Child[][] = bounds.map((bound) => [
    [lineSwatch(bound.colour, bound.dashes), html("b", {}, bound.name[0]), bound.name.slice(1)],
    ...constantCells(bound.constants, "decimal"),
    tag(bound.knowledge),
  ]);
  const seen = inOrder(extremes).map(({ decimal, column }) => {
    return [typeset(decimal), html("small", {}, `in column ${grouped(column)}`)];
  });
  rows.push([`${grouped(count)} columns`, ...seen, tag("observed")]);
  return [
    table("The bounds", ["Bound", ...END_HEADINGS, "Status"], rows),
    details(
      "The exact constants",
      table(
        "The exact constants",
        ["Bound", ...END_HEADINGS],
        bounds.map((bound) => [bound.name, ...constantCells(bound.constants, "exact")]),
      ),
    ),
  ];
}

export function distanceFigure(invariant: Embedded, automaton: Embedded): void {
  const task = new Task("distance-figure");
  const [upper, lower, discrepancy] = [...SIDES, "discrepancy"].map(
    (name) => new Picture(byId(`distance-${name}`)),
  );
  const choice = byId<HTMLSelectElement>("distance-count");
  let bounds: Known[] | undefined;

  function observe(): void {
    // Until the bounds have come, a new choice only waits for them.
    const known = bounds;
    if (!known) return;
    task.run("Placing the queens", "distances", Number(choice.value), (observed) => {
      upper.show((width) => distanceChart(observed.upper, "queens", known, width));
      lower.show((width) => distanceChart(observed.lower, "queens", known, width));
      discrepancy.show((width) => discrepancyChart(observed, LEMMA_5_BOUND, width));
      refill(byId("distance-table"), boundsTables(known, observed));
    });
  }

  choice.onchange = observe;
  task.run("Solving for the bounds", "limits", { invariant, automaton }, (limits) => {
    bounds = boundsOf(limits, invariant.window);
    observe();
  });
}
