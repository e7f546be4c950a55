import { test } from "vitest";

/** Tests that need a browser. Without it they are skipped, or fail if one is required. */
export function testWith(path, absence) {
  const skipped = !path && process.env.QUEENS_REQUIRE_BROWSER !== "1";
  // Not console.warn, which vitest drops for a file whose tests are all skipped.
  if (skipped) process.stderr.write(`\nSKIPPED the browser tests, which ${absence}\n`);
  return test.skipIf(skipped);
}
