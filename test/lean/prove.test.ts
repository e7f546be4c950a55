import { join } from "node:path";
import { expect, test } from "vitest";
import { prove } from "../explorer/tiles/prove.ts";
import { scratch } from "../support/run.ts";

test("the script that proves value 1 ends with the verdict of the proved checker", () => {
  const { status, stdout } = prove({}, join(scratch(), "tiles.msgpack"));
  expect(stdout).toMatch(/\nVERIFIED.*judge +queens-check.*\nVERIFIED.*judge +queens-verify/s);
  expect(status).toBe(0);
});
