import { expect, test } from "vitest";
import { countSolutions, jobsFor, runJob } from "../../../src/games/n-queens/count.ts";
import { publishedCounts } from "../../../src/games/n-queens/published.ts";

/** Every solution, as the column of each row's queen, by plain backtracking. */
function solutions(n, placed = []) {
  if (placed.length === n) return [placed];
  const safe = (column) =>
    placed.every((other, row) => ![0, placed.length - row].includes(Math.abs(other - column)));
  return [...Array(n).keys()].filter(safe).flatMap((column) => solutions(n, [...placed, column]));
}

test.each([...Array(15).keys()])("the count for %i is the published one", (n) => {
  expect(countSolutions(n)).toBe(publishedCounts[n]);
});

test.each([1, 4, 5, 6, 7, 8, 9])("for %i, each job counts the solutions with its border", (n) => {
  const borders = solutions(n).map((columns) =>
    String([columns[0], columns[n - 1], columns.indexOf(0), columns.indexOf(n - 1)]),
  );
  for (const job of jobsFor(n).reverse()) {
    const own = borders.filter((border) => border === String(job.border));
    expect(runJob(job)).toBe(BigInt(own.length * job.weight));
  }
});

test("a board too large to search is refused", () => {
  expect(() => jobsFor(25)).toThrow("from 1 to 24");
});
