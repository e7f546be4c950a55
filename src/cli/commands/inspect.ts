import type { RuleSummary } from "../../audit/automaton-summary.ts";
import type { StateDetail, VertexDetail } from "../../audit/detail.ts";
import type { Occurrence } from "../../audit/frequencies.ts";
import type { GraphSummary } from "../../audit/graph-summary.ts";
import { type Contents, type InspectOptions, inspect } from "../../audit/inspect.ts";
import type { TheorySummary } from "../../audit/theory-summary.ts";
import type { TileSummary } from "../../audit/tile-summary.ts";
import { InputError } from "../../errors.ts";
import { describeNoFrequency } from "../../model/automaton/shares.ts";
import { formatState } from "../../model/invariant/state.ts";
import { CERTIFICATE_HELP, readCertificate } from "../files.ts";
import { about, countOption, jsonOption, option, type Subcommand } from "../options.ts";
import {
  indent,
  lines,
  paragraphs,
  printable,
  report,
  section,
  showProgress,
  table,
} from "../output.ts";

function listed(items: (string | number)[]): string {
  return items.length > 0 ? items.join(", ") : "none";
}

const quantities: Record<keyof GraphSummary["ranges"], string> = {
  w: "w",
  z: "z",
  R: "members of R",
  D: "members of D",
  A: "members of A",
  Q: "length of Q",
  mu: "mu",
  nu: "nu",
  discrepancy: "d_j - j",
};

function formatGraph(summary: GraphSummary): string[] {
  const { forks, observed } = summary;
  const ranges = Object.entries(summary.ranges).map(([name, { least, greatest }]) => {
    return [quantities[name as keyof typeof quantities], least, "to", greatest];
  });
  return [
    section(
      "Certified",
      [
        ["window", summary.window],
        ["start", summary.start],
        ["vertices", summary.vertices],
        ["history edges", summary.historyEdges],
        ["states", summary.states],
        ["state edges", summary.stateEdges],
      ],
      "lr",
    ),
    section("Ranges over all states and branches (derived)", ranges, "lrlr"),
    section(
      "Forks (derived)",
      [
        ["vertices with more than one label", forks.vertices],
        ["states with more than one branch", forks.states],
        ["most branches of one state", forks.mostBranches],
        ["branches that end at a vertex with no label", forks.deadEnds],
      ],
      "lr",
    ),
    section(`Used by the real word in its first ${observed.columns} columns (observed)`, [
      ["vertices", `${observed.vertices} of ${summary.vertices}`],
      ["history edges", `${observed.historyEdges} of ${summary.historyEdges}`],
    ]),
  ];
}

function formatStateDetail(state: StateDetail): string {
  const heading = ["reads", "queen", "d_j - j", "writes", "mu", "nu", "to state"];
  const rows = state.branches.map(({ read, queen, discrepancy = "", ...step }) => {
    const placed = queen === "upper" ? queen : `r = ${queen}`;
    return [read || "-", placed, discrepancy, step.symbol, step.mu, step.nu, step.successor];
  });
  const sources = `reached from states: ${listed(state.predecessors)}`;
  return `State ${state.index}\n${indent(lines(formatState(state), sources, table([heading, ...rows])))}`;
}

function formatVertex(vertex: VertexDetail): string {
  return section(`Vertex ${vertex.index}, ${vertex.word}`, [
    ["reached from", listed(vertex.predecessors)],
    ...vertex.edges.map(({ label, index, word }) => [
      `label ${label}`,
      `to ${word}, vertex ${index}`,
    ]),
    ["Hin of states", listed(vertex.asHin)],
    ["Hout of states", listed(vertex.asHout)],
  ]);
}

type Layers = RuleSummary["layers"];

const lacking = { "no limit": "none", undecided: "undecided", unsettled: "unsettled" };

/** A frequency, and what must be said beside it. */
function frequencyCells({ occurs, frequency, noFrequency }: Occurrence): string[] {
  if (noFrequency) return [lacking[noFrequency.why]];
  if (!frequency) return ["0", `occurs ${occurs}`];
  // A positive share is never printed as 0.
  return [frequency < 1e-12 ? "< 1e-12" : frequency.toFixed(12)];
}

function formatAutomatonStates(layers: Layers): string {
  const rows = layers[0].list.map((state, i) => [
    state.index,
    state.children.join(" "),
    ...layers.flatMap(({ list }) => [list[i].side, list[i].offset]),
    state.firstColumn,
    ...frequencyCells(state),
  ]);
  const claims = layers.flatMap((_, v) => [layers.length > 1 ? `value ${v}` : "side", "offset"]);
  const heading = ["state", "children", ...claims, "first column", "frequency"];
  const align = `rl${"lr".repeat(layers.length)}rr`;
  const notes = layers[0].list.flatMap(({ noFrequency: none }) =>
    none ? [`${lacking[none.why]}: ${describeNoFrequency(none)}.`] : [],
  );
  const title = "States (derived; frequencies in floating point)";
  return lines(section(title, [heading, ...rows], align), ...[...new Set(notes)].map(indent));
}

function formatOffsets({ offsets }: Layers[number], value: number, layers: Layers): string {
  const rows = offsets.map((group) => {
    return [group.side, group.offset, group.states, group.firstColumn, ...frequencyCells(group)];
  });
  const notes = offsets.flatMap(({ side, offset, noFrequency: none }) =>
    none ? [indent(`${side} ${offset}: ${describeNoFrequency(none)}.`)] : [],
  );
  const title = `Offsets${layers.length > 1 ? ` of value ${value}` : ""} (derived; frequencies in floating point)`;
  const heading = ["side", "offset", "states", "first column", "frequency"];
  return lines(section(title, [heading, ...rows], "lrrrr"), ...notes);
}

function formatAutomaton(summary: RuleSummary): string[] {
  const { layers } = summary;
  if (summary.list.length === 1) return [formatAutomatonStates(layers)];
  const counts = [
    ["states", summary.states],
    ["long states", summary.longStates],
    ["adjacent pairs", summary.adjacentPairs],
  ];
  return [table(counts, "lr"), ...layers.map(formatOffsets), formatAutomatonStates(layers)];
}

function formatTiles({ value, tiles, cuts, offsets: { upper, lower } }: TileSummary): string[] {
  const which = value > 0 ? ` of value ${value}` : "";
  return [
    section("Certified", [
      ["tiles", tiles],
      ["cuts", cuts],
      [`upper offsets${which}, q(n) - s(n)`, `${upper.least} to ${upper.greatest}`],
      [`lower offsets${which}, q(n) - p(n)`, `${lower.least} to ${lower.greatest}`],
    ]),
    `Every row and every diagonal holds exactly one piece${value > 0 ? ` of each value up to ${value}` : ""}.`,
  ];
}

function formatTheory({ text, numeration, automata }: TheorySummary): string[] {
  const children = JSON.stringify(numeration.children);
  const tuple = (entries: unknown[]): string => `(${entries.join(", ")})`;
  return [
    `Certified\n${indent(text.join("\n"))}`,
    `numeration ${numeration.name === children ? children : `${numeration.name}, ${children}`}`,
    ...automata.map(({ name, entries, states, edges, count, first }) =>
      section(`The automaton of ${name}, which reads ${tuple(entries)} (tuples are derived)`, [
        ["states", states],
        ["edges", edges],
        ["tuples", count === "infinite" ? "infinitely many" : count],
        ["first", listed(first.map(tuple))],
      ]),
    ),
  ];
}

function formatContents(found: Contents): string[] {
  switch (found.kind) {
    case "invariant": {
      // One state or vertex is shown alone.
      const { state, vertex } = found;
      if (!state && !vertex) return formatGraph(found);
      return [paragraphs(state && formatStateDetail(state), vertex && formatVertex(vertex))];
    }
    case "automaton":
    case "rule":
      return [`rule ${found.rule}`, ...formatAutomaton(found)];
    case "tiles":
      return [`rule ${found.rule}`, ...formatTiles(found)];
    case "theory":
      return formatTheory(found);
    case "n-queens-constant":
      return [
        section("Certified", [
          ["lower", `alpha >= ${found.alphaLow}, from a grid of ${found.lowerGrid}`],
          ["upper", `alpha <= ${found.alphaHigh}, from a grid of ${found.upperGrid}`],
        ]),
      ];
  }
}

async function run(file: string, options: InspectOptions & { json?: boolean }): Promise<void> {
  const { state, vertex, columns, json } = options;
  if (columns !== undefined && (state ?? vertex) !== undefined && !json) {
    throw new InputError("--columns has no effect on the report of one state or vertex");
  }
  const bytes = await readCertificate(file);
  const found = about(file, () => inspect(bytes, { ...options, onProgress: showProgress }));
  const heading = `${printable(file)}: ${found.kind}, ${found.bytes} bytes, verified\nsha256 ${found.sha256}`;
  report(options, found, () => paragraphs(heading, ...formatContents(found)));
}

export const command: Subcommand = {
  description: "show what a certificate holds, or one of its states or vertices",
  arguments: { "<FILE>": CERTIFICATE_HELP },
  options: [
    countOption("--state <INDEX>", "show this state, with its branches"),
    option("--vertex <VERTEX>", "show this vertex, given by its word or its index"),
    countOption("--columns <N>", "how much of the real word to observe, to 10^8 (default: 10^7)"),
    jsonOption,
  ],
  examples: ["queens inspect window-12", "queens inspect window-12 --state 23"],
  run,
};
