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
