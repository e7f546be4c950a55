import fc from "fast-check";
import { expect } from "vitest";
import { certify, QueensError, sequence } from "../../../src/index.ts";
import { gameValues, literalRows, smallRules, textOfRule } from "../../support/rules.ts";

/** Whatever is certified of some random rules agrees with their definition. Returns how many were. */
export function certifyRandomRules(seed, count, columns) {
  let certified = 0;
  for (const rule of fc.sample(smallRules, { seed, numRuns: count })) {
    let bytes = null;
    try {
      bytes = certify({ kind: "rule", rule: textOfRule(rule) });
    } catch (error) {
      expect(error).toBeInstanceOf(QueensError);
      expect(error.message).toMatch(/out of reach|attacks/);
      continue;
    }
    certified++;
    const valueAt = gameValues(rule);
    for (const [value, rows] of literalRows(rule, columns).entries()) {
      const found = [...sequence(bytes, { value }).rows({ count: columns })];
      expect(
        rows.findIndex((row, n) => BigInt(row) !== found[n]),
        textOfRule(rule),
      ).toBe(-1);
      if (rule.first?.length > 0) continue;
      const values = found.slice(0, 20).map((row, column) => valueAt(column, Number(row)));
      expect(values, textOfRule(rule)).toEqual(Array(20).fill(value));
    }
  }
  return certified;
}
