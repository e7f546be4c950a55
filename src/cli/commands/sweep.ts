import { decimals, END_HEADINGS } from "../../audit/bounds/limits.ts";
import { type FailedWindow, type SweepRow, sweep } from "../../audit/sweep.ts";
import { formatSet, formatState } from "../../model/invariant/state.ts";
import { parseRange } from "../../numbers/parse.ts";
import { countOption, jsonOption, option, type Subcommand } from "../options.ts";
import { indent, paragraphs, report, showProgress, table } from "../output.ts";

interface Options {
  start?: number;
  chain?: boolean;
  json?: boolean;
}

function formatTable(rows: SweepRow[]): string {
  const heading = ["window", "start", "vertices", "edges", "states", "state edges"];
  const cells = rows.map((row) => {
    if (!row.verified) return [row.window, row.start, "fails"];
    const { window, start, vertices, historyEdges, states, stateEdges } = row;
    return [window, start, vertices, historyEdges, states, stateEdges, ...decimals(row)];
  });
  return table([[...heading, ...END_HEADINGS], ...cells], "r".repeat(10));
}

function formatCounterexample({ start, chain }: FailedWindow): string {
  const states = [chain.start, ...chain.steps.map(({ state }) => state)];
  const rows = states.map(({ w, z, R, D, A, Hin, Q }, i) => {
    const step = chain.steps.at(i);
    const taken = step
      ? [step.read, step.queen === "upper" ? "upper" : `r = ${step.queen}`, step.symbol]
      : [];
    return [start + i, w, z, ...[R, D, A].map(formatSet), Hin, Q, ...taken];
  });
  const heading = ["column", "w", "z", "R", "D", "A", "Hin", "Q", "reads", "queen", "writes"];
  return table([heading, ...rows], "rrr");
}

function formatFailure(row: FailedWindow, whole: boolean): string {
  const { window, start, chain, read, stretch } = row;
  const { steps, broken } = chain;
  const which = stretch.shortest
    ? "the shortest stretch"
    : "the shortest that is shown to be absent";
  // The stretch may begin among the real symbols that come before the start.
  const real = stretch.word.slice(0, Math.max(0, start - stretch.index));
  const lines = table([
    ["last state", formatState(steps[steps.length - 1].state)],
    ["symbols read", `${read}, from index ${start}${real && `, after the real ${real}`}`],
    [
      "never occurs",
      `${stretch.word}, from index ${stretch.index}: ${which}, in no path of window ${stretch.absentFrom}`,
    ],
  ]);
  const evidence = paragraphs(lines, whole && formatCounterexample(row));
  return `Window ${window}: after ${steps.length} steps, ${broken}.\n${indent(evidence)}`;
}

function run(range: string, options: Options): void {
  const [from, to] = parseRange(range);
  const rows = sweep({ from, to, start: options.start, onProgress: showProgress });
  const failures = rows.filter((row) => !row.verified);
  const whole = options.chain || rows.length === 1;
  report(options, rows, () =>
    paragraphs(
      (failures.length < rows.length || rows.length > 1) && formatTable(rows),
      ...failures.map((row) => formatFailure(row, whole)),
      failures.length > 0 && !whole && "--chain lists every step of each chain.",
    ),
  );
}

export const command: Subcommand = {
  description: "build and check a range of windows, with their bounds or the reason that they fail",
  arguments: { "<FIRST..LAST>": "window lengths from 4 to 200, or a single one" },
  options: [
    countOption("--start <N>", "one start column for every window"),
    option("--chain", "list every step of a failing chain, as is done for a single window"),
    jsonOption,
  ],
  examples: ["queens sweep 4..16", "queens sweep 11"],
  run,
};
