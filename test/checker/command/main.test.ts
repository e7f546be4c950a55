// Arguments, pins and the exit status.
import { describe, expect, test } from "vitest";
import {
  bad,
  check,
  file,
  folder,
  good,
  missing,
  ruled,
  run,
  sha256,
  version,
} from "./stand-in.ts";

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

test("an error inside `check` is no verdict", () => {
  check.mockImplementationOnce(() => {
    throw new Error("broken");
  });
  expect(() => run([good])).toThrow("broken");
});
