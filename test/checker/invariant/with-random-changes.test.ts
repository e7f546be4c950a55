import { expect, test } from "vitest";
import { tryRandomChanges } from "./random-changes.ts";

test("18 random changes get the oracle's verdict", () => {
  expect(tryRandomChanges(1, 2)).toContain("transitions");
});
