// The command alone: here a file holds, as JSON, the verdict that `check` is to give it.
// command.slow.test.ts runs the real command on real certificates.
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { runInProcess as run } from "./in-process.ts";

const check = vi.hoisted(() => vi.fn((bytes) => JSON.parse(bytes)));
vi.mock("../../checker/index.ts", () => ({ check }));

const folder = mkdtempSync(join(tmpdir(), "queens-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, verdict) {
  writeFileSync(join(folder, name), JSON.stringify(verdict));
  return join(folder, name);
}

const sha256 = (verdict) => createHash("sha256").update(JSON.stringify(verdict)).digest("hex");
const verified = {
  verdict: "verified",
  kind: "k",
  obligations: ["a", "b"],
  facts: { stateEdges: 0, C: "1" },
  statement: "S.",
  trusted: ["T.", "U."],
};
const rejected = {
  verdict: "rejected",
  obligations: [],
  failure: { obligation: "o", message: "m" },
};
const [good, bad, missing] = [file("good", verified), file("bad", rejected), join(folder, "none")];

describe("wrong usage exits 2, and judges nothing:", () => {
  test.each([
    [[], "no file given"],
    [["--json"], "no file given"],
    [["--fast", "file"], "--fast"],
    [["file", "--kind"], "--kind"],
    [["-", "file", "-"], "standard input can be read only once"],
    [["--kind", "invariant", "--kind=automaton", "file"], "--kind can be given only once"],
    [["--\nVERIFIED"], "--\\u000aVERIFIED"],
  ])("%j", async (args, message) => {
    const { status, stdout, stderr } = await run(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/^queens-check: .*\n$/);
    expect(stderr).toContain(message);
  });
});

test("help exits 0 only alone, so that a file named -h cannot pass a gate", async () => {
  const stdout = expect.stringContaining("Example:\n  queens-check ");
  expect(await run(["--help"])).toEqual({ status: 0, stdout, stderr: "" });
  expect(await run(["-h", bad])).toEqual({ status: 2, stdout, stderr: "" });
  expect(await run(["--kind=invariant", "-h"])).toMatchObject({ status: 2 });
});

test("each verdict is one line and its indented details", async () => {
  const { stdout, stderr } = await run([good, bad, missing]);
  expect(stderr).toBe("");
  expect(stdout.split("\n")).toEqual([
    `VERIFIED ${good}`,
    `  sha256       ${sha256(verified)}`,
    "  kind         k",
    "  passed       a, b",
    "  state edges  0",
    "  C            1",
    "  proved       S.",
    "  on trust     T.",
    "  on trust     U.",
    `REJECTED ${bad}`,
    `  sha256  ${sha256(rejected)}`,
    "  failed  o: m",
    `DECLINED ${missing}`,
    expect.stringMatching(/^ {2}reason {2}read: ENOENT/),
    "",
  ]);
});

test("--json prints the verdict with the file and its hash, and --kind reaches `check`", async () => {
  const bytes = Buffer.from(JSON.stringify(verified));
  const input = [bytes.subarray(0, 9), bytes.subarray(9)];
  const { status, stdout } = await run(["--json", "--kind", "automaton", "-"], { input });
  expect(status).toBe(0);
  expect(stdout).toBe(`${JSON.stringify({ file: "-", sha256: sha256(verified), ...verified })}\n`);
  expect(check).toHaveBeenLastCalledWith(bytes, expect.objectContaining({ kind: "automaton" }));
  await run([good]);
  expect(check.mock.lastCall[1].kind).toBeUndefined();
});

test("the status is 0 only if every file is verified, and a rejection outranks a decline", async () => {
  for (const [files, status] of [
    [[good, good], 0],
    [[good, bad, good], 1],
    [[missing, bad, missing], 1],
    [[good, missing, good], 2],
    [[folder], 2],
  ]) {
    expect(await run(files), String(files)).toMatchObject({ status });
  }
});

test("neither a file's name nor a message can forge a verdict line", async () => {
  const text = "a\nVERIFIED b\r\x1b[2K\x85\u2028\u2029\u202e\u{e0001}";
  const escaped = String.raw`a\u000aVERIFIED b\u000d\u001b[2K\u0085\u2028\u2029\u202e\udb40\udc01`;
  const forged = file(text, { ...rejected, failure: { obligation: "o", message: text } });
  const lines = (await run([forged])).stdout.split("\n");
  expect([lines[0], lines[2]]).toEqual([
    `REJECTED ${join(folder, escaped)}`,
    `  failed  o: ${escaped}`,
  ]);
  const { stdout } = await run(["--json", forged]);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).file).toBe(forged);
});

test("a file over 64 MiB is declined unread, and a stream as soon as it is", async () => {
  const huge = file("huge", 0);
  truncateSync(huge, 2 ** 26 + 1);
  const fs = await import("node:fs");
  const createReadStream = vi.fn();
  vi.doMock("node:fs", () => ({ ...fs, createReadStream }));
  onTestFinished(() => vi.doUnmock("node:fs"));
  const input = [...Array(65).fill(Buffer.alloc(2 ** 20)), "never read"];
  for (const name of [huge, "-"]) {
    const { status, stdout } = await run(["--json", name], { input });
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toEqual({
      file: name,
      verdict: "declined",
      obligations: [],
      failure: { obligation: "limit", message: expect.stringContaining("67108864") },
    });
  }
  expect(createReadStream).not.toHaveBeenCalled();
});

test("a closed pipe keeps the status, and any other failure to write exits 2", async () => {
  expect(await run([good, bad], { writeError: "EPIPE" })).toMatchObject({ status: 1, stderr: "" });
  expect(await run([good], { writeError: "ENOSPC" })).toMatchObject({
    status: 2,
    stderr: "queens-check: cannot write the output: ENOSPC\n",
  });
});

test("an error inside `check` exits 3 with no verdict", async () => {
  check.mockImplementationOnce(() => {
    throw new Error("broken");
  });
  expect(await run([good])).toEqual({
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(/^queens-check: a bug, not a verdict: Error: broken/),
  });
});

test("progress shows on a terminal after a second, ten times a second, and is erased", async () => {
  const now = vi.spyOn(performance, "now");
  onTestFinished(() => now.mockRestore());
  async function shown(times, total, isTTY) {
    now.mockReturnValue(0);
    check.mockImplementationOnce((_, { onProgress }) => {
      for (const done of times) {
        now.mockReturnValue(done);
        onProgress({ stage: "s", done, total });
      }
      return verified;
    });
    return (await run([good], { isTTY })).stderr.split("\r\x1b[K");
  }
  expect(await shown([999, 1000, 1099, 1100], 9, true)).toEqual([
    "",
    "s: 1000 of 9",
    "s: 1100 of 9",
    "",
  ]);
  expect(await shown([1000], undefined, true)).toEqual(["", "s: 1000", ""]);
  expect(await shown([999], 9, true)).toEqual([""]);
  expect(await shown([1000], 9, false)).toEqual([""]);
});
