import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { env, queens, root } from "../../support/run.ts";

test("prints a b-file, CSV or 64-bit integers", () => {
  expect(queens(["rows", "--count", "3"])).toMatchObject({
    status: 0,
    stdout: "0 0\n1 2\n2 4\n",
    stderr: "",
  });
  const csv = queens([
    "rows",
    "--from",
    "5",
    "--count",
    "2",
    "--format",
    "CSV",
    "--engine",
    "rule",
  ]);
  expect(csv.stdout).toBe("column,row\n5,8\n6,10\n");
  const { bytes } = queens(["rows", "--from", "1", "--count", "1", "--format", "u64"]);
  expect([...bytes]).toEqual([2, 0, 0, 0, 0, 0, 0, 0]);
});

test("prints the checksum as JSON", () => {
  const { stdout } = queens([
    "rows",
    "--count",
    "1e6",
    "--engine",
    "chain",
    "--checksum",
    "--json",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ count: "1000000", checksum: "a1eacbe1584dcd3c" });
});

test("waits for a slow reader, and ends quietly when the pipe closes", () => {
  const line = `"$0" dist/queens.js rows --count 1e30 | (sleep 0.3; head -n 200000); exit \${PIPESTATUS[0]}`;
  const options = { cwd: root, env, encoding: "utf8", maxBuffer: 2 ** 24 };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", line, process.execPath], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toBe(queens(["rows", "--count", "200000", "--engine", "board"]).stdout);
});

test.each([
  ["--count 1e10 --engine board", 'use "chain" or "automaton"'],
  ["--count 5 --from 1e30 --format u64", "64 bits"],
  ["--count 5 --json", "--checksum"],
  ["--from 5", "--count"],
])("refuses rows %s", (args, cause) => {
  const result = queens(["rows", ...args.split(" ")]);
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
