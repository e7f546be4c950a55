import { expect, test } from "vitest";
import { tryRandomChanges } from "./random-changes.ts";

test("450 random changes get the oracle's verdict", () => {
  expect([...tryRandomChanges(2, 50)]).toEqual(
    expect.arrayContaining(["verified", "history", "start", "states", "transitions"]),
  );
});

test("so do 18 from another seed", () => {
  expect(tryRandomChanges(1, 2)).toContain("transitions");
});
