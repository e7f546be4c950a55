import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bounds, certify, check } from "../../src/index.ts";
import { root, scratch } from "../support/run.ts";

test.each(["schemas", "certificates"])("regenerating %s changes no byte", (name) => {
  const fresh = scratch();
  execFileSync("npm", ["run", "--silent", name, "--", fresh], { cwd: root });
  expect(readdirSync(fresh)).toEqual(readdirSync(join(root, name)));
  for (const file of readdirSync(fresh)) {
    expect(readFileSync(join(fresh, file)).equals(readFileSync(join(root, name, file))), file).toBe(
      true,
    );
  }
});

test("the longest window has its counts, and bounds that doubles cannot tell apart", () => {
  const bytes = certify({ window: 200 });
  expect(check(bytes).facts).toEqual({
    window: 200,
    start: 400,
    vertices: 117143,
    historyEdges: 117775,
    states: 190946,
    stateEdges: 191590,
  });
  expect(bounds(bytes).upper.low.exact).toBe("(1981289645 - 905499171 sqrt 5)/57028870");
});
