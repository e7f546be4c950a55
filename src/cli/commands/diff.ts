import type { Command } from "commander";
import { ENDS, SIDES } from "../../audit/bounds/limits.ts";
import { type Diff, diffGraphs, SETS } from "../../audit/diff.ts";
import { toStateGraph } from "../../certificate/invariant.ts";
import { InputError } from "../../errors.ts";
import { certificateArgument, openCertificate } from "../certificates.ts";
import { examples, jsonOption } from "../options.ts";
import { indent, report, showProgress, table } from "../output.ts";

const titles = {
  vertices: "vertices",
  historyEdges: "history edges",
  states: "states",
  stateEdges: "state edges",
};

function formatSets(diff: Diff): string {
  const startsDiffer = diff.a.start !== diff.b.start;
  const rows = SETS.flatMap((name) => {
    const { both, onlyA, onlyB } = diff[name];
    const row = [titles[name], both, onlyA, onlyB];
    if (!startsDiffer || (name !== "states" && name !== "stateEdges")) return [row];
    return [
      row,
      ["  of which due to the start", "", diff.dueToStart[name].onlyA, diff.dueToStart[name].onlyB],
    ];
  });
  const note =
    "\nDue to the start: reached only while the start state's long queue is used up, and never again.";
  return table([["", "both", "only A", "only B"], ...rows], "lrrr") + (startsDiffer ? note : "");
}

function formatConstants({ constants }: Diff): string {
  const rows = SIDES.flatMap((side) =>
    ENDS.map((end) => {
      const { a, b, change, by } = constants[side][end];
      const verdict = change === "same" ? "same" : `B is ${change} by ${by}`;
      return [`${side} queens, ${end} end`, a.decimal, b.decimal, verdict];
    }),
  );
  return table([["bounds (derived)", "A", "B"], ...rows], "lrr");
}

function formatItems({ items }: Diff): string[] {
  return SETS.flatMap((name) =>
    (["A", "B"] as const).flatMap((side) => {
      const lines = items?.[name][`only${side}`].map(({ item, dueToStart }) =>
        dueToStart ? `${item}  (due to the start)` : item,
      );
      return lines?.length ? [`${titles[name]} only in ${side}:\n${indent(lines.join("\n"))}`] : [];
    }),
  );
}

async function run(
  fileA: string,
  fileB: string,
  options: { list?: boolean; json?: boolean },
): Promise<void> {
  if (fileA === "-" && fileB === "-")
    throw new InputError("standard input can be only one of A and B");
  const graphA = toStateGraph(await openCertificate(fileA, ["invariant"]));
  const graphB = toStateGraph(await openCertificate(fileB, ["invariant"]));
  const diff = diffGraphs(graphA, graphB, { list: options.list, onProgress: showProgress });
  const { a, b, window, same } = diff;
  const heading = [
    `A: ${fileA}, window ${a.window}, start ${a.start}`,
    `B: ${fileB}, window ${b.window}, start ${b.start}`,
    ...(a.window === b.window ? [] : [`Every word is cut to its newest ${window} symbols.`]),
  ];
  process.exitCode = same ? 0 : 1;
  report(options, diff, () =>
    [
      heading.join("\n"),
      formatSets(diff),
      formatConstants(diff),
      ...formatItems(diff),
      same
        ? "The certificates agree, up to the numbering of their states."
        : "The certificates differ.",
    ].join("\n\n"),
  );
}

export function define(command: Command): void {
  command
    .description(
      "compare two invariant certificates, of any windows and starts; exits 1 if they differ",
    )
    .addArgument(certificateArgument("<A>"))
    .argument("<B>", "likewise")
    .option("--list", "name the items that only one side has")
    .addOption(jsonOption())
    .addHelpText("after", examples("queens diff window-12 window-13"))
    .action(run);
}
