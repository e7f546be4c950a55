import { encode, decode as secondDecode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { decode } from "../../checker/decode.ts";
import { check } from "../../checker/index.ts";
import { damagedProofs } from "./bad-bytes.ts";
import { outcome, window12 } from "./certificates.ts";

/** A file that is well formed, but for these fields, and proves nothing. */
function stub(fields) {
  const header = { format: "greedy-queens", kind: "invariant", version: 1 };
  const body = { window: 12, start: 30, history: [], states: [], successors: [] };
  return encode({ ...header, ...body, ...fields }, { ignoreUndefined: true });
}

const reason = (verdict) => `${outcome(verdict)}: ${verdict.failure.message}`;

describe("the header and the schema", () => {
  test.each([
    [{ format: "other" }, /^rejected schema: the format is not/],
    [{ kind: 1 }, /^rejected schema: the kind is missing/],
    [{ kind: ["invariant"] }, /^rejected schema: the kind is missing/],
    [{ kind: "sudoku" }, /^declined kind: the kind "sudoku" is unknown.* invariant, automaton, n-/],
    [{ kind: "constructor" }, /^declined kind/],
    [{ kind: "__proto__" }, /^declined kind/],
    [{ kind: "automaton" }, /^rejected schema: the certificate must have the key "low"/],
    [{ kind: "n-queens-constant" }, /^rejected schema: the certificate must have the key/],
    [{ version: "1" }, /^rejected schema: the version is missing/],
    [{ version: 2 }, /^declined version: the version is 2/],
    [{ version: 0 }, /^declined version/],
    [{ window: "12" }, /^rejected schema: \/window must be an integer/],
    [{ window: undefined }, /^rejected schema: the certificate must have the key "window"/],
    [{ note: "" }, /^rejected schema: the certificate must not have the key "note"/],
    [{ constructor: {} }, /^rejected schema/],
    [{ hasOwnProperty: 0 }, /^rejected schema/],
  ])("%j", (fields, expected) => {
    expect(reason(check(stub(fields)))).toMatch(expected);
  });

  test("a value that is not a map is rejected", () => {
    for (const value of [[], "", 0]) {
      expect(reason(check(encode(value)))).toMatch(/^rejected encoding: .* not a map/);
    }
  });

  test("a verdict names the obligations that passed, and the kind only if it is known", () => {
    expect(check(stub({ kind: "sudoku" }))).not.toHaveProperty("kind");
    expect(check(stub())).toStrictEqual({
      verdict: "rejected",
      kind: "invariant",
      obligations: ["encoding", "schema", "parameters", "history"],
      failure: { obligation: "start", message: expect.any(String) },
    });
  });

  test("the option `kind` accepts only that kind", () => {
    expect(outcome(check(stub(), { kind: "invariant" }))).toBe("rejected start");
    expect(reason(check(stub(), { kind: "automaton" }))).toBe(
      'rejected kind: the kind is "invariant", not "automaton"',
    );
    expect(outcome(check(stub({ kind: "sudoku" }), { kind: "invariant" }))).toBe("rejected kind");
    expect(outcome(check(stub(), { kind: "" }))).toBe("declined kind");
  });
});

test("an error that is not the file's fault is thrown, not made a verdict", () => {
  const onProgress = () => {
    throw new RangeError("a bug");
  };
  expect(() => check("window-12.msgpack")).toThrow("Uint8Array");
  expect(() => check(window12, { onProgress })).toThrow("a bug");
});

test.each(damagedProofs)(
  "a valid proof is rejected under `encoding` for %s",
  (_, bytes, message) => {
    expect(check(bytes)).toMatchObject({
      verdict: "rejected",
      obligations: [],
      failure: { obligation: "encoding", message: expect.stringContaining(message) },
    });
  },
);

test("a valid proof is verified, and a second library reads it to the same value", () => {
  expect(check(window12)).toMatchObject({
    verdict: "verified",
    kind: "invariant",
    facts: { states: 7014 },
  });
  expect(JSON.stringify(decode(window12))).toBe(JSON.stringify(secondDecode(window12)));
});
