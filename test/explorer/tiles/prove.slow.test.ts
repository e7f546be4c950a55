import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textOf } from "../../support/docs.ts";
import { scratch, shipped } from "../../support/run.ts";
import { prove } from "./prove.ts";

test("a damaged file is found again, and a whole one is only checked", () => {
  const file = join(scratch(), "tiles.msgpack");
  writeFileSync(file, shipped("tiles").subarray(0, 1000));
  const [first, second] = [prove({}, file), prove({}, file)];
  expect([first.status, second.status]).toEqual([0, 0]);
  expect(readFileSync(file).equals(shipped("tiles"))).toBe(true);
  expect(first.stdout).toMatch(/Finding.*\nVERIFIED.*-1\.\.1.*-3\.\.4.*queens-verify/s);
  expect(second.stdout).toMatch(/^\S+ is there already.*\nVERIFIED/s);
});

test.each([
  ["another hash", { sha256: "0".repeat(64) }, 1, /REJECTED/],
  ["another rule", { rule: "wythoff" }, 1, /REJECTED/],
  ["too little memory", { sha256: "", memory: 1e-6 }, 1, /out of reach/],
  ["too small a machine", { sha256: "", memory: 1e6 }, 2, /more than this machine has/],
])("with %s nothing is verified", (_, change, exit, message) => {
  const file = join(scratch(), "tiles.msgpack");
  writeFileSync(file, shipped("tiles"));
  const { status, stdout, stderr } = prove(change, file);
  expect(status).toBe(exit);
  expect(stdout + stderr).toMatch(message);
  expect(stdout).not.toContain("VERIFIED");
});

test("the manual gives the hash that the script pins", () => {
  const [pinned] = /[0-9a-f]{64}/.exec(textOf("scripts/prove-value-1.ts"));
  expect(textOf("docs/proofs/tiles.md")).toContain(pinned);
});
