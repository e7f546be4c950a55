import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { env, root } from "../../support/run.ts";

/** Node, with too few addresses for even one WebAssembly memory. */
function limited(args, more = {}) {
  const line = ["-c", 'ulimit -v 8000000 && exec "$@"', "-", process.execPath, ...args];
  const options = { cwd: root, env: { ...env, ...more }, input: "0 0\n1 2\n", encoding: "utf8" };
  return spawnSync("bash", line, options);
}

describe.runIf(process.platform === "linux")("under a limit on virtual memory", () => {
  test.each([
    "rows --count 5",
    "rows --count 5 --format u64 --engine chain",
    "rows --count 5 --checksum --engine board",
    "oeis A275895 --count 5",
    "compare - --sequence A275895",
  ])("queens %s names the limit", (line) => {
    const { status, stderr } = limited(["dist/queens.js", ...line.split(" ")]);
    expect(stderr).toMatch(/^error: .*\(ulimit -v\).*\n$/);
    expect(status).toBe(2);
  });

  test("the library throws a QueensError", () => {
    const program = `import("./dist/index.js").then(({ rows }) => [...rows({ count: 5 })])
      .catch(({ name, code }) => console.log(name, code))`;
    expect(limited(["--eval", program]).stdout).toBe("QueensError input\n");
  });

  test("the option that the message offers gives the rows", () => {
    const rows = ["dist/queens.js", "rows", "--count", "3"];
    const [, NODE_OPTIONS] = /NODE_OPTIONS=(\S+)/.exec(limited(rows).stderr);
    expect(limited(rows, { NODE_OPTIONS }).stdout).toBe("0 0\n1 2\n2 4\n");
  });
});
