import { runInNewContext } from "node:vm";
import { describe, expect, test, vi } from "vitest";
import { check } from "../../checker/index.ts";
import { outcome } from "./certificates.ts";
import { certificate } from "./n-queens-constant/witnesses.ts";

const proof = certificate({});
const { facts, obligations } = check(proof);
const hidden = (name, value) => Object.defineProperty({}, name, { value });

describe("a TypeError, whatever the bytes:", () => {
  test.each([
    ["a kind in place of the options", "invariant", "the options must be a plain object"],
    ["null", null, "plain object"],
    ["a number", 0, "plain object"],
    ["an array", [], "plain object"],
    ["a function", () => {}, "plain object"],
    ["a Map", new Map([["kind", "invariant"]]), "plain object"],
    ["a promise of options", Promise.resolve({ kind: "invariant" }), "plain object"],
    ["inherited options", Object.create({ knd: "invariant" }), "plain object"],
    ["a misspelt option", { knd: "invariant" }, 'no option "knd", only kind, expect and'],
    ["a misspelt option that is undefined", { knd: undefined }, 'no option "knd"'],
    ["an option in capitals", { Kind: "invariant" }, 'no option "Kind"'],
    ["a hidden option", hidden("knd", "invariant"), 'no option "knd"'],
    ["a symbol as an option", { [Symbol("kind")]: "invariant" }, 'no option "Symbol(kind)"'],
    ["a list of kinds", { kind: ["invariant"] }, "kind must be a string"],
    ["null as the kind", { kind: null }, "kind must be a string"],
    ["a flag as onProgress", { onProgress: true }, "onProgress must be a function"],
    ["pins as text", { expect: "window=12" }, "expect must be a plain object"],
    ["pins as null", { expect: null }, "expect must be a plain object"],
    ["pins as a Map", { expect: new Map([["window", 12]]) }, "expect must be a plain object"],
    ["inherited pins", { expect: { __proto__: { window: 12 } } }, "expect must be a plain object"],
    ...[undefined, null, Number.NaN, 4n, [4], true].map((lowerGrid) => [
      `the pin ${typeof lowerGrid} ${lowerGrid}`,
      { expect: { lowerGrid } },
      "expect.lowerGrid must be a number or a string",
    ]),
  ])("%s", (_, options, message) => {
    for (const bytes of [proof, new Uint8Array()]) {
      expect(() => check(bytes, options)).toThrow(TypeError);
      expect(() => check(bytes, options)).toThrow(message);
    }
  });
});

test("an option that is undefined is absent, and any plain object will do", () => {
  for (const options of [
    undefined,
    { kind: undefined, expect: undefined, onProgress: undefined },
    Object.create(null),
    runInNewContext("({ expect: { lowerGrid: 4 } })"),
  ]) {
    expect(outcome(check(proof, options))).toBe("verified");
  }
});

test("pins that hold leave the verdict as it is", () => {
  const onProgress = vi.fn();
  expect(check(proof, { expect: facts, onProgress })).toStrictEqual(check(proof));
  expect(onProgress).toHaveBeenCalled();
});

test.each([
  [{ lowerGrid: 5 }, "lowerGrid is 4, not 5"],
  [{ lowerGrid: 4, upperGrid: 5 }, "upperGrid is 4, not 5"],
  [{ lowerGrid: "4" }, 'lowerGrid is 4, not "4"'],
  [{ alphaLow: 1.886459759892 }, 'alphaLow is "1.886459759892", not 1.886459759892'],
  [{ alphaLow: "" }, 'alphaLow is "1.886459759892", not ""'],
  [hidden("lowerGrid", 5), "lowerGrid is 4, not 5"],
  [
    { window: 12 },
    "window should be 12, but this verdict has no such fact, only lowerGrid, upperG",
  ],
  [JSON.parse('{"__proto__":"x"}'), "no such fact"],
  [{ toString: String({}.toString) }, "no such fact"],
  [{ sha256: "00" }, "no such fact"],
])("the pins %j reject a valid proof", (pins, message) => {
  expect(check(proof, { expect: pins })).toStrictEqual({
    verdict: "rejected",
    kind: "n-queens-constant",
    obligations,
    failure: { obligation: "expect", message: expect.stringContaining(message) },
  });
});

test("a pin does not hide another fault", () => {
  expect(outcome(check(proof.subarray(1), { expect: { lowerGrid: 5 } }))).toBe("rejected encoding");
});
