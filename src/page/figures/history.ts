// The history graph as a picture to walk about in, and its difference from a second one.
import { least } from "d3-array";
import type { InvariantDiff } from "../../audit/diff.ts";
import type { Embedded } from "../../certificate/embedded.ts";
import type { VertexMap } from "../models/vertex-map.ts";
import { Picture } from "../parts/chart.ts";
import { aside, button, byId, type Child, code, fill, html, refill, table } from "../parts/dom.ts";
import { counted, grouped } from "../parts/format.ts";
import { steer } from "../parts/squares.ts";
import { Task } from "../workers/task.ts";
import { edgesOf, historyChart, type Look } from "./history-chart.ts";
import { FIRST_PROOF, WINDOWS } from "./window-range.ts";

const MOST_ZOOM = 4096;

function diffTable(diff: InvariantDiff, names: Look["names"]): Child {
  const sets = [
    ["Vertices", diff.vertices],
    ["History edges", diff.historyEdges],
    ["States", diff.states],
    ["Steps between states", diff.stateEdges],
  ] as const;
  const runIn = diff.dueToStart.states;
  return [
    table(
      "The difference",
      [
        `Cut to ${diff.window} symbols`,
        "In both",
        `Only in ${names.onlyA}`,
        `Only in ${names.onlyB}`,
      ],
      sets.map(([name, { both, onlyA, onlyB }]) => [name, ...[both, onlyA, onlyB].map(grouped)]),
    ),
    runIn.onlyA + runIn.onlyB > 0 &&
      aside(
        `The two start at columns ${diff.a.start} and ${diff.b.start}. That alone accounts for ` +
          `${counted(runIn.onlyA, "state")} only in ${names.onlyA} and ${grouped(runIn.onlyB)} only in ${names.onlyB}.`,
      ),
  ];
}

export function historyFigure(source: Embedded, certificates: Embedded[]): void {
  const ring = (): Element | null => byId("history-chart").querySelector(".chosen circle");
  const task = new Task("history-figure", { subject: ring });
  const picture = new Picture(byId("history-chart"));
  const choice = byId<HTMLSelectElement>("history-other");
  const others = [
    undefined,
    ...certificates.filter((other) => other.kind === "invariant" && other !== source),
    ...WINDOWS.filter((window) => window >= FIRST_PROOF),
  ];
  const nameOf = (other: Embedded | number): string =>
    typeof other === "number" ? `window ${other}, built here` : other.name;
  fill(
    choice,
    others.map((other) => html("option", {}, other ? nameOf(other) : "nothing")),
  );
  const look: Look = { chosen: 0, zoom: 1, names: { onlyA: source.name, onlyB: "" } };
  let map: VertexMap | undefined;

  function draw(change: Partial<Look>): void {
    const shown = map;
    if (!shown) return;
    const { chosen, zoom, names } = Object.assign(look, change);
    picture.show((width) => historyChart(shown, look, width, (vertex) => draw({ chosen: vertex })));
    fill(byId("history-zoom"), `${zoom}×`);
    const side = shown.sides[chosen];
    fill(
      byId("history-vertex"),
      code(shown.words[chosen]),
      shown.occurs[chosen] ? " occurs in the queen word." : " never occurs in the queen word.",
      side !== "both" && ` It is only in ${names[side]}.`,
    );
    const edges = byId("history-edges");
    const focused = edges.contains(document.activeElement);
    fill(
      edges,
      edgesOf(shown, chosen).map(({ label, to, side }) =>
        button([`Go on with symbol ${label}`, side && `, only in ${names[side]}`], () =>
          draw({ chosen: to }),
        ),
      ),
    );
    if (focused) (edges.querySelector("button") ?? byId("history-chart")).focus();
  }

  function load(): void {
    const other = others[choice.selectedIndex];
    task.run(other ? "Comparing" : "Reading the graph", "vertices", { source, other }, (next) => {
      const kept = next.places.get(map?.words[look.chosen] ?? "");
      const fork = next.occurs.findIndex((occurs, i) => occurs && edgesOf(next, i).length > 1);
      map = next;
      const names = {
        onlyA: source.name,
        onlyB: other ? nameOf(other).replace(", built here", "") : "",
      };
      draw({ chosen: kept ?? Math.max(0, fork), names });
      refill(byId("history-diff"), next.diff && diffTable(next.diff, names));
    });
  }

  steer(
    byId("history-chart"),
    "The history graph. The arrow keys choose a vertex.",
    ([right, up]) => {
      if (!map) return;
      const { x, y } = map;
      const chosen = least(x.keys(), (vertex) => {
        const [dx, dy] = [x[vertex] - x[look.chosen], y[vertex] - y[look.chosen]];
        // A press moves far enough to be seen, and as straight as it can.
        const along = dx * right + dy * up;
        return along * look.zoom > 0.01 ? along + 2 * Math.abs(dx * up + dy * right) : Number.NaN;
      });
      draw({ chosen: chosen ?? look.chosen });
    },
    ring,
  );
  byId("history-in").onclick = () => draw({ zoom: Math.min(MOST_ZOOM, 2 * look.zoom) });
  byId("history-out").onclick = () => draw({ zoom: Math.max(1, look.zoom / 2) });
  choice.onchange = load;
  load();
}
