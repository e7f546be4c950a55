import { expect, test } from "vitest";
import { queens } from "../../support/run.ts";

test("lists the sequences with their limits", () => {
  const { sequences } = JSON.parse(queens(["oeis", "--json"]).stdout);
  expect(sequences.find(({ id }) => id === "A275888")).toMatchObject({ first: 1, limit: "10^9" });
});

test("prints terms as a b-file or as JSON", () => {
  expect(queens(["oeis", "A275888", "--count", "3"]).stdout).toBe("1 1\n2 1\n3 3\n");
  const { terms, ...rest } = JSON.parse(queens(["oeis", "A000170", "--json"]).stdout);
  expect(rest).toEqual({ id: "A000170", first: 0, quotedFrom: 15 });
  expect([terms.length, terms[8]]).toEqual([28, "92"]);
});

test("refuses more terms than the limit before it prints one", () => {
  const result = queens(["oeis", "A000170", "--count", "29"]);
  expect(result).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("first 28"),
  });
});
