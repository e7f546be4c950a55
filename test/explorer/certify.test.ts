import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { certify, check, QueensError } from "../../src/index.ts";
import { shipped } from "../support/run.ts";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

test("window 12 is the default, and has the published bytes", () => {
  const bytes = certify();
  expect(bytes.length).toBe(168235);
  expect(sha256(bytes)).toBe("7e48ca1a67af49f95a4fce7ac9d3d595196451f13f948b3b1717f8f3e469059a");
  // The bytes are the caller's own: a later certificate does not overwrite them.
  expect(sha256(certify({ window: 13 }))).toBe(sha256(shipped("window-13")));
  expect(sha256(bytes)).toBe(sha256(shipped("window-12")));
});

test.each([
  [12, 29],
  [12, 600],
  [17, 34],
  [27, 45],
])("window %i from column %i is a proof", (window, start) => {
  expect(check(certify({ window, start })).facts).toMatchObject({ window, start });
});

test.each([4, 5, 6, 7, 8, 9, 10, 11])("window %i fails, with the state and its bound", (window) => {
  for (const start of [undefined, 77, 600]) {
    expect(() => certify({ window, start })).toThrow(
      expect.objectContaining({
        code: "construction",
        message: expect.stringMatching(
          /Hin [0-3]+, Q [0-3]+, Hout [0-3]+\nin which [wz] = -?\d breaks/,
        ),
      }),
    );
  }
});

test.each([
  [{ window: 3 }, /from 4 to 200, not 3/],
  [{ window: 201 }, /from 4 to 200/],
  [{ window: 12.5 }, /whole number/],
  [{ start: 601 }, /to 600, not 601/],
  [{ start: 28 }, /too early a start for window 12.*from column 29 on/],
  [{ window: 40, start: 30 }, /too early a start for window 40/],
  [{ kind: "toString" }, /no kind "toString"/],
  [{ kind: "automaton", window: 12 }, /has no setting "window"/],
])("%j is refused", (options, message) => {
  expect(() => certify(options)).toThrow(QueensError);
  expect(() => certify(options)).toThrow(
    expect.objectContaining({ code: "input", message: expect.stringMatching(message) }),
  );
});

test("progress is reported for each stage", () => {
  const stages = new Set();
  certify({ onProgress: ({ stage }) => stages.add(stage) });
  expect([...stages]).toEqual(
    expect.arrayContaining(["history graph", "state graph", "transitions"]),
  );
});
