import { expect, test } from "vitest";

// The import is inside the test because Stryker takes a test file that fails to load for a pass.
test("arithmetic.ts computes its bounds on ln 2 as it loads", async () => {
  const { lnHi, lnLo } = await import("../../../checker/n-queens-constant/arithmetic.ts");
  expect(lnLo(2n, 1n)).toBeLessThan(lnHi(2n, 1n));
});
