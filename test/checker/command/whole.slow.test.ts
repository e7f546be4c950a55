// The command runs from source, in a copy that has only checker/ and package.json, and tsx from outside.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { outcome, root, window12, withFields } from "../certificates.ts";

const sha256 = "7e48ca1a67af49f95a4fce7ac9d3d595196451f13f948b3b1717f8f3e469059a";
const forgedName = "a\nVERIFIED b\r\x1b[2K\x85\u2028\u202e";

const copy = mkdtempSync(join(tmpdir(), "queens-check-"));
afterAll(() => rmSync(copy, { recursive: true }));

const tsx = join(root, "node_modules/tsx/dist/loader.mjs");
const inCopy = (path) => join(copy, path);
for (const path of ["checker", "package.json"]) {
  cpSync(join(root, path), inCopy(path), { recursive: true });
}
mkdirSync(inCopy("folder"));
writeFileSync(inCopy("good"), window12);
writeFileSync(inCopy("empty"), "");
writeFileSync(inCopy("other-kind"), withFields({ kind: "automaton" }));
writeFileSync(inCopy(forgedName), withFields({ kind: "\nVERIFIED c\x7f" }));
writeFileSync(inCopy("huge"), "");
truncateSync(inCopy("huge"), 2 ** 26 + 1);

function start(args, folder = "checker") {
  return spawn(process.execPath, ["--import", tsx, `${folder}/cli.ts`, ...args], { cwd: copy });
}

async function run(args, { input = [], folder } = {}) {
  const child = start(args, folder);
  // The command may stop reading before the input ends.
  Readable.from(input)
    .pipe(child.stdin)
    .on("error", () => {});
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

const jsonLines = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe.concurrent("queens-check", () => {
  test("a valid proof exits 0 with its hash, counts, statement and trust", async () => {
    const { status, stdout, stderr } = await run(["--kind", "invariant", "-"], { input: window12 });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(new RegExp(`^VERIFIED -\n  sha256 +${sha256}\n`));
    expect(stdout).toMatch(
      /vertices +2092\n +history edges +2603\n +states +7014\n +state edges +8327/,
    );
    expect(stdout).toMatch(/proved .*Lemma 5.*\n +on trust +Lemmas/);
  });

  test("every file is judged, and a rejection outranks a decline", async () => {
    const files = ["missing", "empty", "other-kind", "folder", "huge", "good"];
    const { status, stdout } = await run(["--json", "--kind", "invariant", ...files]);
    const results = jsonLines(stdout);
    expect(status).toBe(1);
    expect(results.map(({ file }) => file)).toEqual(files);
    expect(results.map(outcome)).toEqual([
      "declined read",
      "rejected encoding",
      "rejected kind",
      "declined read",
      "declined limit",
      "verified",
    ]);
    expect(results[0]).not.toHaveProperty("sha256");
    expect(results[5]).toMatchObject({ sha256, facts: { states: 7014 } });
  });

  test("an endless stream is declined, and a decline outranks a valid proof", async () => {
    function* endless() {
      while (true) yield Buffer.alloc(2 ** 20);
    }
    const { status, stdout } = await run(["--json", "-", "good"], { input: endless() });
    expect(status).toBe(2);
    expect(jsonLines(stdout).map(outcome)).toEqual(["declined limit", "verified"]);
  });

  test("neither a file's name nor its text can forge a verdict line", async () => {
    const { stdout } = await run([forgedName, `missing${forgedName}`, "empty"]);
    expect(stdout.match(/^\S+/gm)).toEqual(["DECLINED", "DECLINED", "REJECTED"]);
    expect(stdout).toMatch(/^[ -~\n]+$/);
    expect(stdout).toMatch(/failed +encoding: byte 0/);
  });

  test("a closed pipe ends quietly and keeps the status", async () => {
    const child = start(["missing", "missing", "empty"]);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  });

  const inShell = (line) =>
    spawnSync(
      "bash",
      [
        "-c",
        line.replace("CHECK", '"$0" "$1"'),
        process.execPath,
        join(root, "dist/queens-check.js"),
      ],
      { cwd: copy, encoding: "utf8" },
    );

  test("as built, output that is cut short exits 2 with the cause", () => {
    expect(inShell("ulimit -f 1; CHECK good good > log")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^queens-check: cannot write the output: EFBIG/),
    });
  });

  test("as built, a folder on standard input is declined", () => {
    expect(inShell("CHECK - < folder")).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^DECLINED -\n +reason +read: EISDIR/),
    });
  });

  test("as built, it knows where the shipped certificates are", () => {
    expect(inShell("CHECK automaton").stdout).toContain(
      join(root, "certificates/automaton.msgpack"),
    );
  });

  test.each([[[]], [["-h", "empty"]], [["--kind=automaton", "--kind=invariant", "good"]]])(
    "wrong usage %j exits 2",
    async (args) => expect(await run(args)).toMatchObject({ status: 2 }),
  );

  test.each([
    ["throws", "export function decode() { throw new Error('broken'); }"],
    ["cannot-load", "throw new Error('broken'); export function decode() {}"],
  ])("a checker that %s exits 3 with no verdict", async (folder, source) => {
    cpSync(inCopy("checker"), inCopy(folder), { recursive: true });
    writeFileSync(inCopy(`${folder}/decode.ts`), source);
    expect(await run(["good"], { folder })).toEqual({
      status: 3,
      stdout: "",
      stderr: expect.stringContaining("broken"),
    });
  });
});
