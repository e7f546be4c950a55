import { expect, test } from "vitest";
import { queens } from "../../support/run.ts";

const json = (...args) => JSON.parse(queens(["count", ...args, "--json"]).stdout);

test("a small board's count is printed alone", () => {
  expect(queens(["count", "8"])).toMatchObject({ status: 0, stdout: "92\n", stderr: "" });
});

test("the threads add up to the count", () => {
  expect(json("14")).toEqual({ n: "14", count: "365596" });
});

test("a published count is never passed off as computed", () => {
  const { status, stdout } = queens(["count", "18"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Not counted: the search would take too long. Add --search/);
  expect(stdout).toContain("published  666090624 (OEIS A000170; not computed here)");
  expect(json("27")).toEqual({
    n: "27",
    published: "234907967154122528",
    estimate: { base: expect.closeTo(0.14313, 5), value: "7.1e+15", digits: "16" },
  });
});

test.each([
  ["1e6", "estimate  about 5.16 million digits"],
  ["10^400", "estimate  about 3.99 x 10^402 digits"],
])("%s gets an estimate alone", (n, line) => {
  const { stdout } = queens(["count", n]);
  expect(stdout).toContain(line);
  expect(stdout).not.toMatch(/--search|A000170/);
});

test.each([
  [["25", "--search"], "--search goes up to N = 24"],
  [["eight"], '"eight" is not a whole number'],
])("%j is refused", (args, message) => {
  const refusal = { status: 2, stdout: "", stderr: expect.stringContaining(message) };
  expect(queens(["count", ...args])).toMatchObject(refusal);
});
