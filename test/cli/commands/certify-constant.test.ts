import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { queens, scratch } from "../../support/run.ts";

test("the grids given reach the certificate, which is named for its kind", () => {
  const cwd = scratch();
  const { status } = queens(["certify", "n-queens-constant", "--lower", "17", "--upper", "9"], {
    cwd,
  });
  expect(status).toBe(0);
  const { facts } = check(readFileSync(join(cwd, "n-queens-constant.msgpack")));
  expect(facts).toMatchObject({ lowerGrid: 17, upperGrid: 9 });
});

test("a grid over the limit is wrong input, and nothing is written", () => {
  const cwd = scratch();
  const { status, stderr } = queens(["certify", "n-queens-constant", "--upper", "1e4"], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain("the upper grid must be a whole number from 3 to 5000, not 10000");
});
