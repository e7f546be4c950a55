// What a verdict carries besides its judgement. hints.test.ts has the other hints.
import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { check } from "../../checker/index.ts";
import { window12 } from "./certificates.ts";
import { certificate } from "./n-queens-constant/witnesses.ts";
import { leaps23, move, withClaims, wythoff } from "./rule/rules.ts";
import * as tiles from "./tiles/forgeries.ts";
import { file } from "./tiles/graphs.ts";

const farFault = encode(withClaims(leaps23, move(20_001, 1)));

test("a far patch that fails has its window as numbers, and a near one has none", () => {
  const { message, window, hint } = check(farFault).failure;
  expect(message).toContain(`the window ${window.join()} placed at`);
  expect([window.length, window.every(Number.isInteger)]).toEqual([13, true]);
  expect(hint).toContain("`queens inspect FILE`");
  const near = check(encode(withClaims(wythoff, move(500, 1))));
  expect(Object.keys(near.failure)).toEqual(["obligation", "message"]);
});

const objectsIn = (value) =>
  typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

test.each([
  ["invariant", window12],
  ["rule", encode(wythoff())],
  ["tiles", file({}, tiles.wythoff())],
  ["n-queens-constant", certificate({})],
  ["rule", farFault],
])("two verdicts on one file of the kind %s share no array or object", (kind, bytes) => {
  const verdicts = [check(bytes), check(bytes)];
  const objects = objectsIn(verdicts);
  expect([verdicts[0].kind, new Set(objects).size]).toEqual([kind, objects.length]);
});
