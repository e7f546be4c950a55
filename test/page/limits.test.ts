import { expect, test } from "vitest";
import { encode } from "../../src/certificate/encode.ts";
import { tooLargeForPage } from "../../src/page/limits.ts";

const tiles = new Uint8Array(16 * (2 ** 20 + 1));

test("tiles are too large by their number times their layers", () => {
  const withValue = (value) => tooLargeForPage(encode({ kind: "tiles", rule: { value }, tiles }));
  expect(withValue(6)).toBeUndefined();
  expect(withValue(7)).toMatch("1,048,577 tiles in 8 layers");
});

test.each([
  ["no rule", {}],
  ["a value that is no number", { rule: { value: { valueOf: 1, toString: 1 } } }],
  ["tiles that are no bytes", { rule: { value: 7 }, tiles: { length: 2 ** 30 }, more: tiles }],
])("a large file with %s is left to the checker", (_, fields) => {
  expect(tooLargeForPage(encode({ kind: "tiles", tiles, ...fields }))).toBeUndefined();
});
