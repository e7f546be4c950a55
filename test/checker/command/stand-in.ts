// For tests of the command alone: a file holds, as JSON, the verdict that `check` is to give it.
// whole.slow.test.ts runs the real command on real certificates.
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };

const standIn = vi.hoisted(() => vi.fn((bytes) => JSON.parse(bytes)));
vi.mock("../../../checker/index.ts", () => ({ check: standIn }));

export const check = standIn;
// The command is loaded only now, so that it finds the stand-in.
export const { run } = await import("./in-process.ts");

export const folder = mkdtempSync(join(tmpdir(), "queens-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function file(name, verdict) {
  writeFileSync(join(folder, name), JSON.stringify(verdict));
  return join(folder, name);
}

export const { version } = manifest;
export const sha256 = (verdict) =>
  createHash("sha256").update(JSON.stringify(verdict)).digest("hex");
export const verified = {
  verdict: "verified",
  kind: "k",
  obligations: ["a", "b"],
  facts: { stateEdges: 0, C: "1" },
  statement: "S.",
  trusted: ["T.", "U."],
};
export const rejected = {
  verdict: "rejected",
  obligations: [],
  failure: { obligation: "o", message: "m" },
};
export const [good, bad, missing] = [
  file("good", verified),
  file("bad", rejected),
  join(folder, "none"),
];

export const ruled = { ...verified, facts: { states: 12, rule: "wythoff leap 1,2", sum: "a=b" } };
