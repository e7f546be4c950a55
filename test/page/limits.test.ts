import { expect, test } from "vitest";
import { decode } from "../../checker/decode.ts";
import { encode } from "../../src/certificate/encode.ts";
import { tooLargeForPage } from "../../src/page/limits.ts";

const tiles = new Uint8Array(16 * (2 ** 20 + 1));
const file = (fields) =>
  encode({ format: "greedy-queens", kind: "tiles", version: 1, ...fields, tiles });

test("tiles are too large by their number times their layers", () => {
  expect(tooLargeForPage(file({ rule: { value: 6 } }))).toBeUndefined();
  expect(tooLargeForPage(file({ rule: { value: 7 } }))).toMatch("1,048,577 tiles in 8 layers");
});

test.each([
  ["no rule", {}],
  ["a value that is no number", { rule: { value: { valueOf: 1, toString: 1 } } }],
])("a large file with %s is left to the checker", (_, fields) => {
  expect(decode(file(fields)).tiles.length).toBe(tiles.length);
  expect(tooLargeForPage(file(fields))).toBeUndefined();
});
