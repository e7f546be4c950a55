// What only queens-verify does, and what its runtime makes hard. gate.test.ts has the options.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { encode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { certificatePath, window12, withFields } from "../checker/certificates.ts";
import { ruleCertificate, wythoff } from "../checker/rule/rules.ts";
import { scratch } from "../support/run.ts";
import { executable, lake, queensVerify, run } from "./package.ts";

const good = certificatePath("window-12");
const beginningOfTiles = encode({ format: "greedy-queens", kind: "tiles" });

function fileWith(bytes, name = "file") {
  const path = join(scratch(), name);
  writeFileSync(path, bytes);
  return path;
}

const verdictLines = ({ stdout }) => stdout.split("\n").filter((line) => /^\S/.test(line));

test("a verdict names its theorems, and speaks of the game unless the rule fixes first rows", () => {
  const { rule, states } = wythoff();
  const said = (fields) =>
    queensVerify([fileWith(encode(ruleCertificate({ ...rule, ...fields }, states)))]).stdout;
  expect(said({})).toMatch(/theorem +GreedyQueens.Command.judge_sound\n.*Rule.check_sound\n/);
  expect(said({ leaps: [[1, 1]] })).toContain(
    "any distance left, down, or diagonally down and left, or leaps exactly 1 left and 1 down, Sprague-Grundy value 0 occurs",
  );
  expect(said({ first: [0] })).toMatch(/^VERIFIED (?!.*Sprague)/s);
  expect(queensVerify([certificatePath("tiles")]).stdout).toMatch(
    /value 0 occurs exactly once in every column, in every row and on every diagonal \(row - column = d\).*Tiles.check_sound\n/s,
  );
});

test.each([
  ["automaton", /one piece of value 0\.(?!.*label)/],
  ["wythoff-value-1", /one piece of each value from 0 to 1\..*names no value is that of value 1\./],
])("the verdict on %s speaks only of the values that it proves", (name, words) => {
  expect(queensVerify([certificatePath(name)]).stdout).toMatch(words);
});

test("a disagreement between the checker's two methods is a bug, and no verdict", () => {
  // The search for a fault is let loose on Wythoff's true automaton.
  const said = join(scratch(), "said");
  const script = `import Main
open GreedyQueens Command
#eval show IO Unit from do
  let .ok c := decode (← IO.FS.readBinFile "${fileWith(encode(wythoff()))}") >>= readRule | return
  let .ok (B, frame) := Rule.chooseFrame c c.rule | return
  discard <| IO.setStderr (.ofHandle (← IO.FS.Handle.mk "${said}" .write))
  discard <| announce false "file" { verdict := .error (Rule.Diagnosis.fault c.rule c.automaton frame B 1000) }`;
  expect(lake(["env", "lean", "--stdin"], { input: script })).toMatchObject({
    status: 3,
    stdout: "",
  });
  expect(readFileSync(said, "utf8")).toContain("a bug, not a verdict: file: ");
});

describe("under a limit of 2 GB on the address space", () => {
  const limited = (...args) =>
    run("sh", ["-c", 'ulimit -c 0; ulimit -v 2000000; exec "$@"', "-", executable, ...args]);

  test("a file is verified", () => {
    expect(limited(certificatePath("window-40"))).toMatchObject({ status: 0, stderr: "" });
  });

  test("running out of memory is not taken for a rejection", () => {
    const path = fileWith(beginningOfTiles);
    truncateSync(path, 2 ** 30);
    expect(limited(path)).toEqual({
      status: "SIGABRT",
      stdout: "",
      stderr: expect.stringContaining("out of memory"),
    });
  });
});

test("on non-blocking pipes it waits for its input, and for room for its output", async () => {
  const [input, output] = ["input", "output"].map((name) => {
    const path = join(scratch(), name);
    run("mkfifo", [path]);
    return [constants.O_RDONLY, constants.O_WRONLY].map((mode) =>
      openSync(path, mode | constants.O_NONBLOCK),
    );
  });
  // Node would make a child's standard streams blocking, so the shell puts them in place.
  const args = ["-", ...Array(1000).fill(fileWith("?")), "x".repeat(10_000)];
  const child = spawn("sh", ["-c", 'exec "$@" <&3 >&4', "-", executable, ...args], {
    stdio: ["ignore", "ignore", "inherit", input[0], output[1]],
  });
  const exit = once(child, "exit");
  for (const descriptor of [input[0], output[1]]) closeSync(descriptor);
  await setTimeout(500);
  new Socket({ fd: input[1], readable: false }).end(window12);
  await setTimeout(1500);
  const printed = await text(new Socket({ fd: output[0], writable: false }));
  expect(printed).toBe(queensVerify(args, { input: window12 }).stdout);
  expect(await exit).toEqual([1, null]);
});

describe("declined:", () => {
  const declined = (reason) => ({ status: 2, stdout: expect.stringMatching(reason), stderr: "" });

  test("the kind n-queens-constant", () => {
    expect(queensVerify([certificatePath("n-queens-constant")])).toEqual(
      declined(/^DECLINED .*\n {2}reason {2}kind: [^\n]*"n-queens-constant"/s),
    );
  });

  test("a file of 64 MiB and one byte, but not one of 64 MiB", () => {
    const path = fileWith("");
    truncateSync(path, 2 ** 26);
    expect(queensVerify([path]).status).toBe(1);
    truncateSync(path, 2 ** 26 + 1);
    expect(queensVerify([path])).toEqual(declined(/limit: the file's size/));
  });

  test("a file of tiles over its own limit", () => {
    const path = fileWith(beginningOfTiles);
    truncateSync(path, 2 ** 30 + 2 ** 10 + 1);
    expect(queensVerify([path])).toEqual(declined(/limit: the file's size.*1073742848/));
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
