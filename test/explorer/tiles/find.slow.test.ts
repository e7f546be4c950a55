import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textOf } from "../../support/docs.ts";
import { queens, scratch } from "../../support/run.ts";
import { certifyRandomRules } from "./agreement.ts";
import { expectRow, largeRows } from "./reference.ts";

test.each(largeRows)("%s gets tiles, with no search for an automaton", (...row) => {
  const cwd = scratch();
  const { status, stdout, stderr } = queens(["certify", "--rule", row[0], "--json"], { cwd });
  expect(status).toBe(0);
  expect(stderr).toMatch(/^This rule gets tiles.*so large that the search for an automaton would/);
  expectRow(row, readFileSync(join(cwd, "tiles.msgpack")), JSON.parse(stdout).facts);
  const [rule, tiles, , upper, lower] = row;
  expect(textOf("docs/reference/solved-rules.md").replace(/ +/g, " ")).toContain(
    `| \`${rule}\` | ${tiles} | ${upper} | ${lower} |`,
  );
});

test("the tiles of more random rules unfold to the board, and have the automaton's offsets", () => {
  const { tiles, automata } = certifyRandomRules(20261227, 16, 100_000);
  expect(Math.min(tiles, automata)).toBeGreaterThanOrEqual(10);
});

test("past the peak of the levels, more memory is said to help", () => {
  const args = ["certify", "--rule", "greedy leap 1,2", "--memory", "0.09"];
  const { status, stdout, stderr } = queens(args, { cwd: scratch() });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/shrinking.*likely to help.*no counterexample.*No automaton was sought/s);
});
