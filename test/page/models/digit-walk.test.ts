import { expect, test } from "vitest";
import { rowAt } from "../../../src/index.ts";
import { shippedAutomaton } from "../../../src/model/automaton/shipped.ts";
import { firstChild, parent } from "../../../src/numbers/zeckendorf.ts";
import { walkDigits } from "../../../src/page/models/digit-walk.ts";

test.each([0n, 1n, 4n, 53n, 10n ** 100n])("the walk of column %s adds up", (n) => {
  const { steps, state, side, offset, base, row } = walkDigits(shippedAutomaton, n);
  expect(steps.reduce((sum, { digit, weight }) => sum + BigInt(digit) * weight, 0n)).toBe(n);
  let at = 0;
  for (const step of steps) {
    at = shippedAutomaton[at].children[step.digit];
    expect(step.state).toBe(at);
  }
  expect(state).toBe(at);
  expect(base).toBe(side === "U" ? firstChild(n) : parent(n));
  expect([base + BigInt(offset), row]).toEqual([rowAt(n), rowAt(n)]);
});
