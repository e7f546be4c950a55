import { expect, test } from "vitest";
import { publishedCounts } from "../../../src/games/n-queens/published.ts";
import { queens } from "../../support/run.ts";

test.each([15, 16, 17])("the count for %i is the published one", (n) => {
  expect(queens(["count", String(n), "--search"]).stdout).toBe(`${publishedCounts[n]}\n`);
});
