// The construction run again for one window: it closes, or a path of steps breaks it.
import { dot, line, ruleY, text } from "@observablehq/plot";
import { SIDES } from "../../audit/bounds/limits.ts";
import type { FailedWindow, VerifiedWindow } from "../../audit/sweep.ts";
import { formatSet } from "../../model/invariant/state.ts";
import { banner } from "../parts/banner.ts";
import { chart, Picture } from "../parts/chart.ts";
import {
  byId,
  type Child,
  code,
  details,
  fill,
  html,
  para,
  refill,
  table,
  tag,
  terms,
} from "../parts/dom.ts";
import { counted, typeset } from "../parts/format.ts";
import { Task } from "../workers/task.ts";
import { factList } from "./facts.ts";
import { setStatement } from "./statement.ts";
import { queenName } from "./step-account.ts";
import { FIRST_PROOF, WINDOWS } from "./window-range.ts";

/** The bounds of Condition 15 that can be drawn. */
const CONDITION = { w: [4], z: [-4, 5] };

function closed(row: VerifiedWindow): Child {
  const { start, vertices, historyEdges, states, stateEdges } = row;
  const constants = SIDES.map((side): [Child, Child] => [
    side === "upper" ? "q(n) − nφ, upper" : "q(n) − n/φ, lower",
    typeset(`${row[side].low.decimal} to ${row[side].high.decimal}`),
  ]);
  return [
    banner("verified", `Window ${row.window} closes.`, "The checker has verified the result."),
    html("h3", {}, "What it holds ", tag("certified")),
    factList({ start, vertices, historyEdges, states, stateEdges }),
    html("h3", {}, "What it proves ", tag("derived")),
    terms("facts", constants),
  ];
}

function recordChart({ start, chain }: FailedWindow, record: "w" | "z", width: number): Child {
  const states = [chain.start, ...chain.steps.map(({ state }) => state)];
  const points = states.map((state, i) => [start + i, state[record]]);
  const bounds = CONDITION[record];
  const beyond = points.filter(
    ([, value]) => value > Math.max(...bounds) || (bounds.length > 1 && value < bounds[0]),
  );
  return chart({
    width,
    height: 190,
    marginLeft: 30,
    ariaLabel: `The record ${record} along the path`,
    x: { label: "Column", ticks: width / 80 },
    y: { label: `Record ${record}`, domain: [-6, 7], ticks: 6 },
    marks: [
      ruleY(bounds, { strokeDasharray: "5 4" }),
      text([[start, Math.max(...bounds)]], {
        text: () => "Condition 15",
        textAnchor: "start",
        dy: -8,
        dx: 4,
      }),
      line(points, { stroke: "var(--upper)", strokeWidth: 1.3 }),
      dot(beyond, { r: 6, symbol: "times", stroke: "var(--bad)", strokeWidth: 2.5 }),
    ],
  });
}

function broken(row: FailedWindow): Child {
  const { window, start, chain, read, stretch } = row;
  const from = stretch.index - start;
  const rows = chain.steps.map(({ read, queen, symbol, state: { w, z, R, D, A, Hin, Q } }, i) => [
    start + i,
    code(read),
    queenName(queen),
    symbol,
    ...[w, z].map(typeset),
    ...[R, D, A].map(formatSet),
    ...[Hin, Q].map(code),
  ]);
  const heading = ["Column", "Reads", "Queen", "Writes", "Then w", "z", "R", "D", "A", "Hin", "Q"];

  return [
    banner("rejected", `Window ${window} breaks.`, [
      `After ${counted(chain.steps.length, "step")}, `,
      setStatement(chain.broken),
      ".",
    ]),
    para(
      `The steps on this path read the following as the queen word, from place ${Math.min(start, stretch.index)}:`,
    ),
    html(
      "p",
      { class: "word" },
      // The stretch may begin among the symbols that the start state already held.

      read.slice(0, Math.max(0, from)),
      html("mark", {}, stretch.word),
      read.slice(from + stretch.word.length),
    ),
    para(
      ["The queen word never contains the marked stretch, ", code(stretch.word)],
      `. To show that, a longer window’s graph was built and verified, that of window ${stretch.absentFrom}, and it forbids the stretch. `,
      `The graph of window ${window} has let it in. `,
      tag("derived"),
    ),
    details("Every step of the path", table("The path", heading, rows)),
  ];
}

export function constructionFigure(): void {
  const task = new Task("construction-figure");
  const choice = byId<HTMLSelectElement>("construction-window");
  const pictures = (["w", "z"] as const).map(
    (record) => [record, new Picture(byId(`construction-${record}`))] as const,
  );

  function run(): void {
    const window = Number(choice.value);
    task.run(`Running window ${window}`, "windows", [window, window], ([row]) => {
      refill(byId("construction-outcome"), row.verified ? closed(row) : broken(row));
      for (const [record, picture] of pictures) {
        picture.show((width) => !row.verified && recordChart(row, record, width));
      }
    });
  }

  fill(
    choice,
    WINDOWS.map((window) => html("option", { selected: window === FIRST_PROOF - 1 }, window)),
  );
  choice.onchange = run;
  run();
}
