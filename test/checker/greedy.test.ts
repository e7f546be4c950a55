import { expect, test } from "vitest";
import { greedyQueens } from "../../checker/greedy.ts";

test("the first queens are those of OEIS A275895", () => {
  expect(greedyQueens(10)).toEqual([0, 2, 4, 1, 3, 8, 10, 12, 14, 5]);
});
