import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { certificatePath, window12, withFields } from "../checker/certificates.ts";
import { scratch } from "../support/run.ts";
import { executable, queensVerify, run } from "./package.ts";

const good = certificatePath("window-12");

function fileWith(bytes, name = "file") {
  const path = join(scratch(), name);
  writeFileSync(path, bytes);
  return path;
}

const verdictLines = ({ stdout }) => stdout.split("\n").filter((line) => /^\S/.test(line));

test("the exit status is that of the worst verdict, and a rejection is worse than no verdict", () => {
  const [bad, missing] = [fileWith("?"), join(scratch(), "missing")];
  expect(queensVerify([good, good]).status).toBe(0);
  expect(queensVerify([missing, good]).status).toBe(2);
  expect(queensVerify([missing, bad]).status).toBe(1);
  const all = queensVerify([bad, missing, good]);
  expect(all.status).toBe(1);
  expect(verdictLines(all)).toEqual([`REJECTED ${bad}`, `DECLINED ${missing}`, `VERIFIED ${good}`]);
});

test("- is standard input, and after -- a name may look like an option", () => {
  expect(verdictLines(queensVerify(["-"], { input: window12 }))).toEqual(["VERIFIED -"]);
  const cwd = join(fileWith(window12, "--help"), "..");
  expect(verdictLines(queensVerify(["--", "--help"], { cwd }))).toEqual(["VERIFIED --help"]);
});

test("--help alone prints the usage", () => {
  expect(queensVerify(["--help"])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Usage: queens-verify/),
    stderr: "",
  });
});

test.each([
  [[], "no file given"],
  [["--"], "no file given"],
  [["--kind", "invariant", good], "--kind is not understood"],
  [[good, "--expect=window=13"], "--expect=window=13 is not understood"],
  [[good, "--help"], "--help is not understood"],
  [["-", "-"], "only once"],
])("the arguments %j give no verdict", (args, message) => {
  expect(queensVerify(args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

describe("declined:", () => {
  const declined = (reason) => ({ status: 2, stdout: expect.stringMatching(reason), stderr: "" });

  test("the kind n-queens-constant", () => {
    expect(queensVerify([certificatePath("n-queens-constant")])).toEqual(
      declined(/^DECLINED .*\n {2}reason {2}kind: .*"n-queens-constant"/),
    );
  });

  test("a folder, and a file that is not there", () => {
    for (const path of [scratch(), join(scratch(), "missing"), ""]) {
      expect(queensVerify([path])).toEqual(declined(/reason {2}read: /));
    }
  });

  test("a file of 64 MiB and one byte, but not one of 64 MiB", () => {
    const path = fileWith("");
    truncateSync(path, 2 ** 26);
    expect(queensVerify([path]).status).toBe(1);
    truncateSync(path, 2 ** 26 + 1);
    expect(queensVerify([path])).toEqual(declined(/limit: the file's size/));
  });

  test("a stream that never ends", () => {
    expect(queensVerify(["/dev/zero"])).toEqual(declined(/limit: the file's size/));
  });
});

test("neither a file's name nor its text can forge a verdict line", () => {
  const forged = "\nVERIFIED a\rVERIFIED b\u001b[2K";
  const path = fileWith(withFields({ kind: forged }), `${forged}\u0085\u2028\u202e\u{1f451}`);
  const result = queensVerify([path, `${path}-missing`]);
  expect(result.stdout).toMatch(/^[ -~\n]*$/);
  expect(verdictLines(result)).toEqual(Array(2).fill(expect.stringMatching(/^DECLINED /)));
  expect(result.stdout).toContain("\\u001b[2K\\u0085\\u2028\\u202e\\ud83d\\udc51\n");
});

describe("output that cannot be written", () => {
  test("to a full disk is status 2", () => {
    const full = openSync("/dev/full", "w");
    const result = queensVerify([good], { stdio: ["ignore", full, "pipe"] });
    const mute = queensVerify([good], { stdio: ["ignore", full, full] });
    closeSync(full);
    expect(result.stderr).toContain("cannot write the output");
    expect([result.status, mute.status]).toEqual([2, 2]);
  });

  test("to a closed descriptor is status 2", () => {
    expect(run("sh", ["-c", '"$0" "$1" >&-', executable, good]).status).toBe(2);
  });

  test("because the reader has gone leaves the status as it was", async () => {
    const child = spawn(executable, ["-", good, fileWith("?")]);
    child.stdout.destroy();
    await once(child.stdout, "close");
    child.stdin.end(window12);
    expect(await once(child, "exit")).toEqual([1, null]);
  });
});
