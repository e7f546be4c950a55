// The limits under which scripts/mutants.ts runs each mutant.
import { describe, expect, test } from "vitest";
import { runLimited } from "../scripts/mutants/limits.ts";

const run = (input, seconds = 20) =>
  runLimited([], { input }, { bytes: 2 ** 27, seconds }, () => {});
const hog = "globalThis.kept = new Uint8Array(2 ** 28).fill(1); setTimeout(() => {}, 9000)";

describe.runIf(process.platform === "linux")("a mutant's process", () => {
  test("is stopped for the memory of a typed array", async () => {
    expect(await run(hog)).toMatchObject({ stop: "memory", status: "SIGKILL" });
  });

  test("is stopped for the memory of its child", async () => {
    const parent = `require("child_process").spawnSync(process.execPath, ["-e", "${hog}"])`;
    expect(await run(parent)).toMatchObject({ stop: "memory", status: "SIGKILL" });
  });

  test("is stopped for its time", async () => {
    expect(await run("for (;;);", 0.2)).toMatchObject({ stop: "timeout", status: "SIGKILL" });
  });

  test("that crashes is not said to be stopped", async () => {
    expect(await run("throw 1")).toEqual({ status: 1, stderr: expect.stringContaining("throw 1") });
  });
});
