import { expect, test } from "vitest";
import { committed } from "./automata.ts";
import { early, mistyped } from "./forgeries.ts";
import { judge } from "./judge.ts";

test.each(early)("rejected: %s", (_, make, failure) => {
  expect(judge(make())).toEqual(failure);
});

test.each(mistyped)("rejected for its spelling: %s", (_, make, failure) => {
  expect(judge(make())).toMatch(failure);
});

test.each([
  ["a state of two fields", ({ states }) => states[1].pop()],
  ["a child as text", ({ states }) => states[1][0].fill("2")],
  ["an offset as text, which would be joined to the row", ({ states }) => states[1].fill("0", 2)],
  ["a number of four parts", ({ low }) => low[0].push("1")],
  ["a part that is not text", ({ high }) => high[0].fill(1, 2)],
])("rejected by the checker's own test of types: %s", (_, change) => {
  const certificate = committed();
  change(certificate);
  expect(judge(certificate)).toMatch(/^schema: \//);
});

test("numbers of 100 digits, and any two parts with a common factor, pass `shape`", () => {
  const nines = "9".repeat(100);
  const certificate = committed();
  certificate.low.splice(0, 2, [`-${nines}`, "1", nines], ["6", "10", "15"]);
  certificate.states[0][2] = 1;
  expect(judge(certificate)).toMatch(/^start: /);
});

test.each([
  [50_000, "shape: state 0: its first child is not long"],
  [50_001, "declined: the number of states, 50001, is over the limit of 50000"],
])("a file of %i states gives %s", (length, expected) => {
  const states = Array(length).fill([[0], "U", 0]);
  expect(judge({ ...committed(), states })).toBe(expected);
});
