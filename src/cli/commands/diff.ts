import { EVERY_END } from "../../audit/bounds/limits.ts";
import {
  COMPARED_KINDS,
  type DiffOptions,
  diffVerified,
  type InvariantDiff,
  SETS,
} from "../../audit/diff.ts";
import type { RuleDiff } from "../../audit/rule-diff.ts";
import { InputError } from "../../errors.ts";
import { openCertificate } from "../certificates.ts";
import { CERTIFICATE_HELP } from "../files.ts";
import { countOption, jsonOption, option, type Subcommand } from "../options.ts";
import { indent, paragraphs, printable, report, section, showProgress, table } from "../output.ts";

const titles = {
  vertices: "vertices",
  historyEdges: "history edges",
  states: "states",
  stateEdges: "state edges",
};

function formatSets(diff: InvariantDiff): string {
  const startsDiffer = diff.a.start !== diff.b.start;
  const rows = SETS.flatMap((name) => {
    const { both, onlyA, onlyB } = diff[name];
    const row = [titles[name], both, onlyA, onlyB];
    if (!startsDiffer || (name !== "states" && name !== "stateEdges")) return [row];
    const due = diff.dueToStart[name];
    return [row, ["  of which due to the start", "", due.onlyA, due.onlyB]];
  });
  const note =
    "\nDue to the start: reached only while the start state's long queue is used up, and never again.";
  return table([["", "both", "only A", "only B"], ...rows], "lrrr") + (startsDiffer ? note : "");
}

function formatConstants({ constants }: InvariantDiff): string {
  const rows = EVERY_END.map(([side, end]) => {
    const { a, b, change, by } = constants[side][end];
    const verdict = change === "same" ? "same" : `B is ${change} by ${by}`;
    return [`${side} queens, ${end} end`, a.decimal, b.decimal, verdict];
  });
  return table([["bounds (derived)", "A", "B"], ...rows], "lrr");
}

function formatItems({ items }: InvariantDiff): string[] {
  return SETS.flatMap((name) =>
    (["A", "B"] as const).flatMap((side) => {
      const lines = items?.[name][`only${side}`].map(({ item, dueToStart }) =>
        dueToStart ? `${item}  (due to the start)` : item,
      );
      return lines?.length ? [`${titles[name]} only in ${side}:\n${indent(lines.join("\n"))}`] : [];
    }),
  );
}

function formatGraphs(diff: InvariantDiff, nameA: string, nameB: string): string {
  const { a, b, window, same } = diff;
  const heading = [
    `A: ${nameA}, window ${a.window}, start ${a.start}`,
    `B: ${nameB}, window ${b.window}, start ${b.start}`,
    ...(a.window === b.window ? [] : [`Every word is cut to its newest ${window} symbols.`]),
  ];
  return paragraphs(
    heading.join("\n"),
    formatSets(diff),
    formatConstants(diff),
    ...formatItems(diff),
    same
      ? "The certificates agree, up to the numbering of their states."
      : "The certificates differ.",
  );
}

function formatRules(diff: RuleDiff, nameA: string, nameB: string, only?: number): string {
  const { a, b, layers, same, column } = diff;
  const [least, most] = [Math.min(a.value, b.value), Math.max(a.value, b.value)];
  const lines = layers.map(({ value, first, count, differences }) => {
    const found = first
      ? `column ${first.column} has its piece in row ${first.a} under A, and in row ${first.b} under B.`
      : "the same in every column.";
    const opening = most > 0 ? `Value ${value}: ${found}` : `First difference: ${found}`;
    if (!differences) return first ? `${opening}\nInfinitely many columns differ.` : opening;
    const rows = differences.map(({ column, a, b }) => [column, a, b]);
    const listed = count === BigInt(rows.length) ? "" : `, of which these are the first`;
    const many = count === 1n ? "Only that column differs" : `Exactly ${count} columns differ`;
    return section(`${opening}\n${many}${listed}:`, [["column", "A", "B"], ...rows], "rrr");
  });
  if (only === undefined && least < most) {
    const values = least + 1 < most ? `Values ${least + 1} to ${most}` : `Value ${most}`;
    const holder = a.value > b.value ? "A" : "B";
    lines.push(
      `${values}: only ${holder} has such pieces, from column 0 on. --value V compares one value alone.`,
    );
  }
  const pieces = only === undefined ? "pieces" : `pieces of value ${only}`;
  const verdict = same
    ? `The rules place the same ${pieces} in every column.`
    : `The rules place different ${pieces}, first in column ${column}.`;
  return paragraphs(
    `A: ${nameA}, rule "${a.rule}"\nB: ${nameB}, rule "${b.rule}"`,
    !same && lines.join("\n"),
    `${verdict} Derived from the two certified automata.`,
  );
}

async function run(
  fileA: string,
  fileB: string,
  options: DiffOptions & { json?: boolean },
): Promise<void> {
  if (fileA === "-" && fileB === "-")
    throw new InputError("standard input can be only one of A and B");
  const a = await openCertificate(fileA, COMPARED_KINDS);
  const b = await openCertificate(fileB, COMPARED_KINDS);
  const diff = diffVerified(a, b, { ...options, onProgress: showProgress });
  const [nameA, nameB] = [fileA, fileB].map(printable);
  process.exitCode = diff.same ? 0 : 1;
  report(options, diff, () =>
    diff.kind === "rule"
      ? formatRules(diff, nameA, nameB, options.value)
      : formatGraphs(diff, nameA, nameB),
  );
}

export const command: Subcommand = {
  description:
    "compare the pieces of two rules in all columns, or two invariant certificates; exits 1 if they differ",
  arguments: { "<A>": CERTIFICATE_HELP, "<B>": "likewise" },
  options: [
    option("--list", "invariant: name the items that only one side has"),
    countOption("--value <V>", "rules: compare only the pieces of this value"),
    jsonOption,
  ],
  examples: ["queens diff window-12 window-13", "queens diff automaton maharaja"],
  run,
};
