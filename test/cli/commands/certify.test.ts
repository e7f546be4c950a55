import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { queens, queensCheck, scratch, shipped } from "../../support/run.ts";

test("the default file is named for its window, and --json gives the verdict", () => {
  const cwd = scratch();
  const { status, stdout } = queens(["certify", "--window", "13", "--json"], { cwd });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    file: "window-13.msgpack",
    verdict: "verified",
    facts: { states: 7774 },
  });
  expect(readFileSync(join(cwd, "window-13.msgpack")).equals(shipped("window-13"))).toBe(true);
});

test("-o - pipes the bytes alone into the checker", () => {
  const { bytes, stderr } = queens(["certify", "-o", "-"]);
  expect(stderr).toMatch(/^VERIFIED/);
  expect(queensCheck(["-"], { input: bytes })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^VERIFIED/),
  });
  expect(queens(["certify", "-o", "-", "--json"]).status).toBe(2);
});

test("a window that fails exits 1 and writes nothing", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "kept"), "old");
  const { status, stdout, stderr } = queens(["certify", "--window", "11", "-o", "kept"], { cwd });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/w 5, z 2, .*\nin which w = 5 breaks w <= 4/);
  expect([readdirSync(cwd), readFileSync(join(cwd, "kept"), "utf8")]).toEqual([["kept"], "old"]);
});

test("tiles are written under the kind's name", () => {
  const cwd = scratch();
  const args = ["certify", "tiles", "--rule", "greedy", "--memory", "0.5 GiB"];
  expect(queens(args, { cwd })).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(join(cwd, "tiles.msgpack")).equals(shipped("tiles"))).toBe(true);
});

test.each([
  ["1000000", 2, /more than this machine's [\d.]+ GiB/],
  ["512M", 2, /takes a number of GiB/],
  ["0", 2, /takes a number of GiB/],
  ["0.01", 1, /passed its memory of 0.01 GiB/],
])("--memory %s exits %d and writes nothing", (memory, exit, message) => {
  const cwd = scratch();
  const args = ["certify", "tiles", "--rule", "greedy value 1", "--memory", memory];
  const { status, stdout, stderr } = queens(args, { cwd });
  expect([status, stdout, readdirSync(cwd)]).toEqual([exit, "", []]);
  expect(stderr).toMatch(message);
});
