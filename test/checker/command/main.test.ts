// The command alone: here a file holds, as JSON, the verdict that `check` is to give it.
// whole.slow.test.ts runs the real command on real certificates.
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { run } from "./in-process.ts";

const check = vi.hoisted(() => vi.fn((bytes) => JSON.parse(bytes)));
vi.mock("../../../checker/index.ts", () => ({ check }));

const folder = mkdtempSync(join(tmpdir(), "queens-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, verdict) {
  writeFileSync(join(folder, name), JSON.stringify(verdict));
  return join(folder, name);
}

const { version } = manifest;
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
    ...["window", "window=", "=12", "=", ""].map((pin) => [
      ["--expect", pin, "file"],
      `NAME=VALUE, not "${pin}"`,
    ]),
    [["file", "--expect"], "--expect"],
    [["--version", "file"], "--version takes no other argument"],
    [["--version", "--"], "--version takes no other argument"],
    [["--\nVERIFIED"], "--\\u000aVERIFIED"],
  ])("%j", (args, message) => {
    const { status, stdout, stderr } = run(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/^queens-check: .*\n$/);
    expect(stderr).toContain(message);
  });
});

test("help exits 0 only alone, so that a file named -h cannot pass a gate", () => {
  const stdout = expect.stringContaining("Example:\n  queens-check ");
  expect(run(["--help"])).toEqual({ status: 0, stdout, stderr: "" });
  expect(run(["-h", bad])).toEqual({ status: 2, stdout, stderr: "" });
  expect(run(["--kind=invariant", "-h"])).toMatchObject({ status: 2 });
});

test("--version prints the package's version", () => {
  expect(run(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("each verdict is one line and its indented details", () => {
  const { stdout, stderr } = run([good, bad, missing]);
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
    `  judge        queens-check ${version}`,
    `REJECTED ${bad}`,
    `  sha256  ${sha256(rejected)}`,
    "  failed  o: m",
    `  judge   queens-check ${version}`,
    `DECLINED ${missing}`,
    expect.stringMatching(/^ {2}reason {2}read: ENOENT/),
    expect.stringMatching(/^ {2}hint {4}the shipped/),
    `  judge   queens-check ${version}`,
    "",
  ]);
});

test("--json prints the verdict with the file and its hash, and --kind reaches `check`", () => {
  const bytes = Buffer.from(JSON.stringify(verified));
  const input = [bytes.subarray(0, 9), bytes.subarray(9)];
  const { status, stdout } = run(["--json", "--kind", "automaton", "-"], { input });
  expect(status).toBe(0);
  expect(stdout).toBe(
    `${JSON.stringify({ file: "-", sha256: sha256(verified), ...verified, checkerVersion: version })}\n`,
  );
  expect(check).toHaveBeenLastCalledWith(bytes, expect.objectContaining({ kind: "automaton" }));
  run([good]);
  expect(check.mock.lastCall[1].kind).toBeUndefined();
});

const ruled = { ...verified, facts: { states: 12, rule: "wythoff leap 1,2", sum: "a=b" } };

test("a rule is shown once, straight after the kind", () => {
  const labels = run([file("ruled", ruled)]).stdout.match(/(?<=^ {2})\w+/gm);
  expect(labels.slice(0, 7)).toEqual([
    "sha256",
    "kind",
    "rule",
    "passed",
    "states",
    "sum",
    "proved",
  ]);
});

describe("--expect", () => {
  const pinned = (pins, ...files) =>
    run(["--json", ...pins.map((pin) => `--expect=${pin}`), ...files]);
  const proof = file("pinned", ruled);

  test("changes nothing if every pin holds", () => {
    const pins = [
      "states=12",
      "states=12",
      "rule=wythoff leap 1,2",
      "sum=a=b",
      `sha256=${sha256(ruled)}`,
      `sha256=${sha256(ruled).toUpperCase()}`,
      "rule=leap 1,2 wythoff",
    ];
    expect(pinned(pins, proof)).toEqual({ ...pinned([], proof), status: 0 });
  });

  test.each([
    [["states=13"], 'states is "12", not "13"'],
    [["states=12", "states=13"], 'not "13"'],
    [["states=13", "states=12"], 'not "13"'],
    ...["012", "12.0", "12 ", "0xc", "1", "12=12"].map((text) => [
      [`states=${text}`],
      `not "${text}"`,
    ]),
    [["rule=wythoff"], 'rule is "wythoff leap 1,2", not "wythoff"'],
    [["sum=a"], 'not "a"'],
    [["sha256=00"], `sha256 is "${sha256(ruled)}", not "00"`],
    [["States=12"], "no such fact, only states, rule, sum, sha256"],
    ...["__proto__=[object Object]", "constructor=x", "window=undefined", "kind=k"].map((pin) => [
      [pin],
      "no such fact",
    ]),
  ])("%j rejects", (pins, message) => {
    const { status, stdout } = pinned(pins, proof);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual({
      file: proof,
      sha256: sha256(ruled),
      verdict: "rejected",
      kind: "k",
      obligations: ["a", "b"],
      failure: { obligation: "expect", message: expect.stringContaining(message) },
      checkerVersion: version,
    });
  });

  test("holds every file to it, and leaves a failure as it is", () => {
    expect(pinned(["states=12"], proof, good).status).toBe(1);
    expect(pinned(["states=12"], bad, missing)).toEqual(pinned([], bad, missing));
  });
});

test("the status is 0 only if every file is verified, and a rejection outranks a decline", () => {
  for (const [files, status] of [
    [[good, good], 0],
    [[good, bad, good], 1],
    [[missing, bad, missing], 1],
    [[good, missing, good], 2],
    [[folder], 2],
  ]) {
    expect(run(files), String(files)).toMatchObject({ status });
  }
});

test("neither a file's name nor a message can forge a verdict line", () => {
  const text = "a\nVERIFIED b\r\x1b[2K\x85\u2028\u2029\u202e\u{e0001}";
  const escaped = String.raw`a\u000aVERIFIED b\u000d\u001b[2K\u0085\u2028\u2029\u202e\udb40\udc01`;
  const forged = file(text, { ...rejected, failure: { obligation: "o", message: text } });
  const lines = run([forged]).stdout.split("\n");
  expect([lines[0], lines[2]]).toEqual([
    `REJECTED ${join(folder, escaped)}`,
    `  failed  o: ${escaped}`,
  ]);
  const { stdout } = run(["--json", forged]);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).file).toBe(forged);
});

test("the buffer for a file grows only once", () => {
  const large = file("large", { ...verified, statement: "S".repeat(2 ** 18) });
  const from = vi.spyOn(Buffer, "from");
  onTestFinished(() => from.mockRestore());
  expect(run([large]).status).toBe(0);
  expect(from.mock.calls.filter(([source]) => source instanceof ArrayBuffer)).toHaveLength(1);
});

test("a file over 64 MiB is declined from its first bytes, and a stream as soon as it is", () => {
  const huge = file("huge", 0);
  truncateSync(huge, 2 ** 26 + 1);
  const input = [...Array(2 ** 10 + 1).fill(Buffer.alloc(2 ** 16)), "read too far"];
  const from = vi.spyOn(Buffer, "from");
  onTestFinished(() => from.mockRestore());
  run([huge]);
  expect(from).not.toHaveBeenCalledWith(expect.any(ArrayBuffer));
  for (const name of [huge, "-"]) {
    const { status, stdout } = run(["--json", name], { input });
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toEqual({
      file: name,
      verdict: "declined",
      obligations: [],
      failure: { obligation: "limit", message: expect.stringContaining("67108864") },
      checkerVersion: version,
    });
  }
});

test("a closed pipe keeps the status, and any other failure to write exits 2", () => {
  expect(run([good, bad], { room: ["EPIPE", "EPIPE"] })).toMatchObject({ status: 1, stderr: "" });
  expect(run([good], { room: [20, "ENOSPC"] })).toMatchObject({
    status: 2,
    stderr: "queens-check: cannot write the output: ENOSPC\n",
  });
});

test("short writes, and streams that are not ready, are waited for and lose nothing", () => {
  const wait = vi.spyOn(Atomics, "wait");
  onTestFinished(() => wait.mockRestore());
  const bytes = Buffer.from(JSON.stringify(verified));
  const slowly = { input: ["EAGAIN", bytes], room: [1, "EAGAIN", 7] };
  expect(run(["-"], slowly)).toEqual(run(["-"], { input: [bytes] }));
  expect(wait).toHaveBeenCalledTimes(2);
});

test("an error inside `check` is no verdict", () => {
  check.mockImplementationOnce(() => {
    throw new Error("broken");
  });
  expect(() => run([good])).toThrow("broken");
});

test("progress shows on a terminal after a second, ten times a second, and is erased", () => {
  const now = vi.spyOn(Date, "now");
  onTestFinished(() => now.mockRestore());
  function shown(times, total, isTTY) {
    now.mockReturnValue(0);
    check.mockImplementationOnce((_, { onProgress }) => {
      for (const done of times) {
        now.mockReturnValue(done);
        onProgress({ stage: "s", done, total });
      }
      return verified;
    });
    return run([good], { isTTY }).stderr.split("\r\x1b[K");
  }
  expect(shown([999, 1000, 1099, 1100], 9, true)).toEqual(["", "s: 1000 of 9", "s: 1100 of 9", ""]);
  expect(shown([1000], undefined, true)).toEqual(["", "s: 1000", ""]);
  expect(shown([999], 9, true)).toEqual([""]);
  expect(shown([1000], 9, false)).toEqual([""]);
});

test("a check that nearly fills the machine, or its container, is stopped at its next report", () => {
  const spies = [vi.spyOn(process.memoryUsage, "rss"), vi.spyOn(process, "constrainedMemory")];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  function reported(used, container) {
    spies[0].mockReturnValue(used);
    spies[1].mockReturnValue(container);
    run([good]);
    return () => check.mock.lastCall[1].onProgress({ stage: "s", done: 1 });
  }
  const MiB = 2 ** 20;
  expect(reported(90 * MiB, 100 * MiB)).not.toThrow();
  expect(reported(90 * MiB + 1, 100 * MiB)).toThrow(
    expect.objectContaining({
      verdict: "declined",
      obligation: "limit",
      message: expect.stringContaining("100 MiB"),
    }),
  );
  for (const unlimited of [0, undefined, 2 ** 64]) {
    expect(reported(90 * MiB, unlimited)).not.toThrow();
    expect(reported(totalmem(), unlimited)).toThrow("not enough memory");
  }
});

test("a file or stream that begins as tiles is read past 64 MiB, up to its own limit", () => {
  const head = Buffer.from("\x85\xa6format\xadgreedy-queens\xa4kind\xa5tiles", "latin1");
  const block = Buffer.concat([head], 2 ** 16);
  const path = join(folder, "tiles");
  writeFileSync(path, head);
  truncateSync(path, 2 ** 26 + 2 ** 16);
  for (const name of [path, "-"]) {
    check.mockReturnValueOnce(verified);
    expect(run([name], { input: Array(2 ** 10 + 1).fill(block) }).status).toBe(0);
    const [bytes] = check.mock.lastCall;
    expect([bytes.length, bytes.indexOf(head)]).toEqual([2 ** 26 + 2 ** 16, 0]);
  }
  truncateSync(path, 2 ** 30 + 2 ** 10 + 1);
  expect(run([path]).stdout).toMatch(/^DECLINED.*limit of 1073742848/s);
});

test("a constant is shown simply, but keeps its form in --json", () => {
  const proof = file("constant", { ...verified, facts: { low: "(1 - 1 sqrt 5)/1" } });
  expect(run([proof]).stdout).toMatch(/low +1 - sqrt 5\n/);
  expect(JSON.parse(run(["--json", proof]).stdout).facts.low).toBe("(1 - 1 sqrt 5)/1");
});
