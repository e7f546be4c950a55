// The hints that the command shows, with the real `check`.
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { certificatePath, root } from "../certificates.ts";
import { certificate } from "../n-queens-constant/witnesses.ts";
import { run } from "./in-process.ts";

vi.mock("node:url", async (original) => {
  const url = await original();
  return { ...url, fileURLToPath: vi.fn(url.fileURLToPath) };
});

test("a failure's hint is passed on, and a proof has none", () => {
  const judged = (bytes) =>
    JSON.parse(run(["--json", "-"], { input: [Buffer.from(bytes)] }).stdout);
  const hint = expect.stringMatching(/like text/);
  expect(judged("404: Not Found")).toMatchObject({ verdict: "rejected", failure: { hint }, hint });
  const proved = judged(certificate({}));
  expect([proved.verdict, proved.hint]).toEqual(["verified", undefined]);
});

test("a missing file's hint says where the shipped certificates are", () => {
  const hint = (file) => JSON.parse(run(["--json", file]).stdout).hint;
  for (const name of ["automaton", "nowhere/automaton.msgpack"]) {
    expect(hint(name)).toContain(`of that name is ${certificatePath("automaton")}`);
  }
  expect(hint("nothing")).toBe(`the shipped certificates are in ${root}certificates`);
  expect(hint(root)).toBeUndefined();

  fileURLToPath.mockReturnValueOnce(`${root}dist/queens-check.js`);
  expect(hint("nothing")).toBe(`the shipped certificates are in ${root}certificates`);
  fileURLToPath.mockReturnValueOnce(`${root}moved/elsewhere/queens-check.js`);
  expect(hint("nothing")).toBeUndefined();
});
