import { expect, test, vi } from "vitest";
import { check } from "../../checker/index.ts";
import { checkKeyOrder } from "../../checker/kind.ts";
import { changed, outcome, window12 } from "./certificates.ts";

vi.mock("../../checker/validators.ts", () => ({ validator: () => () => true }));

test("without the JSON Schema, a valid proof is verified", () => {
  expect(outcome(check(window12))).toBe("verified");
});

test.each([
  ["a string for the window", (c) => Object.assign(c, { window: "12" })],
  ["a map for the states", (c) => Object.assign(c, { states: { length: 1 } })],
  ["an array for labels", (c) => c.history[0].splice(1, 1, [c.history[0][1]])],
  ["a string for a successor", (c) => c.successors[0].splice(0, 1, "1")],
  ["a string for a set", (c) => c.states[0].splice(2, 1, "")],
  ["a ninth record", (c) => c.states[0].push(0)],
  ["a missing field", (c) => delete c.successors],
  ["an unknown field", (c) => Object.assign(c, { note: "" })],
])("without the JSON Schema, %s is rejected", (_, change) => {
  expect(outcome(check(changed(change)))).toBe("rejected schema");
});

test("the order of keys is checked in nested maps", () => {
  const shape = { lower: { n: "integer", claim: "string" } };
  expect(() => checkKeyOrder({ lower: { n: 1, claim: "" } }, shape)).not.toThrow();
  expect(() => checkKeyOrder({ lower: { claim: "", n: 1 } }, shape)).toThrow("order n, claim");
});
