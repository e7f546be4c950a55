import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check } from "../../checker/index.ts";
import { certificatePath, changed, outcome, window12, withFields } from "./certificates.ts";

const obligations = [
  "encoding",
  "schema",
  "parameters",
  "history",
  "start",
  "states",
  "condition-15",
  "output",
  "transitions",
];

describe("the committed certificates", () => {
  test.each([
    [12, 30, 2092, 2603, 7014, 8327],
    [13, 30, 2536, 3077, 7774, 9034],
    [40, 80, 16876, 17499, 29267, 30000],
  ])("window %i is verified", (window, start, vertices, historyEdges, states, stateEdges) => {
    expect(check(readFileSync(certificatePath(`window-${window}`)))).toStrictEqual({
      verdict: "verified",
      kind: "invariant",
      obligations,
      facts: { window, start, vertices, historyEdges, states, stateEdges },
      statement: expect.stringMatching(/\|d_j - j\| <= 4.*Lemma 5.*Theorem 1/),
      trusted: [expect.stringContaining("2 to 4 and 16"), expect.stringContaining("6 and 7")],
    });
  });
});

describe("the header", () => {
  test.each([
    [{ format: "other" }, "rejected schema"],
    [{ kind: 1 }, "rejected schema"],
    [{ kind: "sudoku" }, "declined kind"],
    [{ kind: "constructor" }, "declined kind"],
    [{ version: "1" }, "rejected schema"],
    [{ version: 2 }, "declined version"],
    [{ note: "" }, "rejected schema"],
  ])("%j is %s", (fields, expected) => {
    expect(outcome(check(withFields(fields)))).toBe(expected);
  });

  test("an unknown kind is left out of the verdict", () => {
    expect(check(withFields({ kind: "sudoku" }))).not.toHaveProperty("kind");
  });

  test("the option `kind` accepts only that kind", () => {
    const kind = "invariant";
    expect(outcome(check(window12, { kind }))).toBe("verified");
    expect(outcome(check(withFields({ kind: "automaton" }), { kind }))).toBe("rejected kind");
    expect(outcome(check(window12, { kind: "" }))).toBe("declined kind");
  });
});

describe("parameters and their limits", () => {
  test.each([
    [{ window: 201 }, "declined limit"],
    [{ start: 601 }, "declined limit"],
    [{ start: 2 ** 32 - 1 }, "declined limit"],
    [{ window: 200, start: 600 }, "rejected history"],
    [{ window: 11 }, "rejected parameters"],
    [{ window: -(2 ** 31) }, "rejected parameters"],
    [{ window: 19 }, "rejected parameters"],
    [{ start: 1 }, "rejected parameters"],
    [{ start: 0 }, "rejected parameters"],
    [{ start: -(2 ** 31) }, "rejected parameters"],
  ])("%j is %s", (fields, expected) => {
    expect(outcome(check(withFields(fields)))).toBe(expected);
  });
});

test("a fault in the last state leaves the three obligations of the step unrecorded", () => {
  const bytes = changed(({ successors }) => successors.at(-1).unshift(0));
  expect(check(bytes)).toStrictEqual({
    verdict: "rejected",
    kind: "invariant",
    obligations: obligations.slice(0, 6),
    failure: { obligation: "transitions", message: expect.stringContaining("state 7013") },
  });
});

test("progress counts the states", () => {
  const calls = [];
  check(window12, { onProgress: (progress) => calls.push(progress) });
  expect(calls.at(-1)).toEqual({ stage: "transitions", done: 7000, total: 7014 });
});

test("an error that is not the file's fault is thrown, not made a verdict", () => {
  const onProgress = () => {
    throw new RangeError("a bug");
  };
  expect(() => check(window12, { onProgress })).toThrow("a bug");
  expect(() => check("window-12.msgpack")).toThrow("Uint8Array");
});
