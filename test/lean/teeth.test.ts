// The proofs need the obligations. In a copy of the package, one test at a time is made to pass
// always. The checker still compiles and keeps its steps, so a proof that then fails does so for
// want of what that test established. The controls show that such an edit breaks nothing by itself.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/run.ts";
import { fileOf, folder, lake, textOf } from "./package.ts";

const body = (name) => [
  new RegExp(`^(def ${name}\\b.*?Except Failure Unit :=).*?(?=\\n\\n)`, "ms"),
  "$1 pure ()",
];
const requirement = (words) => [
  new RegExp(`require \\(.*${words}.*\\) \\(fault`),
  "require (0 < 1) (fault",
];

/** Builds `target` after an edit to `module`, and returns the modules that fail. */
function failures(module, target, [pattern, replacement]) {
  const cwd = scratch();
  cpSync(folder, cwd, { recursive: true });
  const text = textOf(`GreedyQueens.${module}`);
  expect(text).toMatch(pattern);
  writeFileSync(join(cwd, fileOf(`GreedyQueens.${module}`)), text.replace(pattern, replacement));

  const { status, stdout } = lake(["build", `GreedyQueens.${target}`], { cwd });
  const failed = [...stdout.matchAll(/^- GreedyQueens\.(\S+)$/gm)].map(([, name]) => name);
  expect(status, stdout).toBe(failed.length > 0 ? 1 : 0);
  return failed;
}

describe("the soundness of the kind invariant", () => {
  const without = (name) => failures("Invariant.Check", "Invariant.Soundness", body(name));

  test.each([
    "checkParameters",
    "checkStart",
    "checkStates",
    "checkCondition15",
    "checkOutput",
    "checkTransitions",
  ])("fails without %s", (name) => {
    expect(without(name)).toEqual(["Invariant.Proof.Induction"]);
  });

  test("control: stands without checkHistory, which asks only for good form", () => {
    expect(without("checkHistory")).toEqual([]);
  });
});

describe("the soundness of the kinds rule and automaton", () => {
  const without = (edit) => failures("Rule.Check", "Rule.Soundness", edit);

  test.each([
    ["checkShape", body],
    ["Fits", requirement],
    ["startPasses", requirement],
    ["valuesDiffer", requirement],
    ["coverCloses", requirement],
    ["runsPass", requirement],
  ])("fails without %s", (name, edit) => {
    expect(without(edit(name))).toEqual(["Rule.Soundness"]);
  });

  test("fails without checkRanges", () => {
    expect(failures("Ranges.Check", "Ranges.Sound", body("checkRanges"))).toEqual(["Ranges.Sound"]);
  });

  test("control: stands without the limit on windows", () => {
    expect(without(requirement("windows ≤ most"))).toEqual([]);
  });
});
