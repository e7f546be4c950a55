import { expect, test } from "vitest";
import { windows } from "../../../checker/rule/patches.ts";
import { randomStates } from "./automata.ts";

test("an automaton with over a million windows is declined", () => {
  const message = "the number of windows is over the limit of 1000000";
  expect(() => [...windows(randomStates(25_000, 1))]).toThrow(
    expect.objectContaining({ verdict: "declined", obligation: "limit", message }),
  );
});
