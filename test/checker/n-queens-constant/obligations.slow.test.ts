import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { certificatePath } from "../certificates.ts";

test("the committed certificate proves an interval inside that of Nobel, Agrawal and Boyd", () => {
  const { verdict, facts } = check(readFileSync(certificatePath("n-queens-constant")));
  expect(verdict).toBe("verified");
  expect(facts).toMatchObject({ lowerGrid: 2560, upperGrid: 1100 });
  expect(Number(facts.alphaLow)).toBeGreaterThan(1.944000752);
  expect(Number(facts.alphaHigh)).toBeLessThan(1.944001082);
});
