import { join } from "node:path";
import { expect, test } from "vitest";
import { textOf } from "./support/docs.ts";

test("each numbered result of the proof page links to the Lean theorem with its number", () => {
  const results = [
    ...textOf("docs/proofs/invariant.md").matchAll(
      /^\*\*(Lemma|Theorem) (\d+)\*\* \(\[`(\w+)`\]\((.*?)\)/gm,
    ),
  ];
  expect(results.map(([, , number]) => Number(number))).toEqual([1, 2, 3, 4, 5, 6, 7, 16]);
  for (const [, kind, number, name, file] of results) {
    expect(name).toBe(kind.toLowerCase() + number);
    expect(textOf(join("docs/proofs", file))).toContain(`\ntheorem ${name} `);
  }
});
