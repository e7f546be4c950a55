import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { workplace } from "../support/docs.ts";

const program = `
import { type CheckOptions, check, type Verdict } from "greedy-queens/checker";

const options: CheckOptions = { kind: String(), expect: { window: 12, rule: "wythoff" } };
const verdict: Verdict = check(new Uint8Array(), options);

// As programs are written against facts that have no names.
const anyKind: string | undefined = verdict.kind;
if (verdict.verdict === "verified") {
  const facts: Record<string, number | string> = verdict.facts;
  const byName: number | string = verdict.facts[String()];
  const { states } = verdict.facts;
  if (typeof states === "string") states.trim();
  if (verdict.kind === "sudoku") verdict.facts.cells.toString();
  if (verdict.kind === "invariant") verdict.facts[String()].toString();
  verdict.facts.note = "mine";
} else {
  const why: string = verdict.failure.obligation + verdict.failure.message;
}
const refusal: Verdict = { verdict: "declined", obligations: [], failure: { obligation: "", message: "" } };

// Each kind's facts have their own types.
if (verdict.verdict === "verified" && verdict.kind === "invariant") {
  const edges: number = verdict.facts.historyEdges + verdict.facts.window;
  // @ts-expect-error
  const text: string = verdict.facts.window;
}
if (verdict.verdict === "verified" && verdict.kind === "automaton") {
  const exact: string = verdict.facts.upperLow;
  const count: number = verdict.facts.longStates;
  // @ts-expect-error: a fact of another kind.
  const window: number = verdict.facts.window;
}
if (verdict.verdict === "verified" && verdict.kind === "n-queens-constant") {
  const low: string = verdict.facts.alphaLow;
}
// @ts-expect-error: only a verified certificate has facts.
verdict.facts;
`;

test("as installed, a verdict's kind gives its facts their types, and looser programs compile", () => {
  const file = join(workplace().cwd, "program.mts");
  writeFileSync(file, program);
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: [],
  };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
  expect(faults.map((fault) => ts.flattenDiagnosticMessageText(fault.messageText, "\n"))).toEqual(
    [],
  );
});
