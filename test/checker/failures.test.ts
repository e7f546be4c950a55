// What a verdict carries besides its judgement. command/hints.test.ts has the other hints.
import { readdirSync, readFileSync } from "node:fs";
import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { hintOn } from "../../checker/hints.ts";
import { check } from "../../checker/index.ts";
import { root, window12 } from "./certificates.ts";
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

test.each(readdirSync(`${root}certificates`).filter((name) => name.endsWith(".msgpack")))(
  "%s with CRLF for LF, as git would check it out, is told so",
  (name) => {
    const text = readFileSync(`${root}certificates/${name}`, "latin1");
    const { failure } = check(Buffer.from(text.replace(/(?<!\r)\n/g, "\r\n"), "latin1"));
    if (!text.includes("\n")) expect(failure).toBeUndefined();
    else expect(failure.hint).toMatch(/line endings.*`\*\.msgpack binary`/);
  },
);

test("one bare line feed rules that out", () => {
  expect(check(Uint8Array.of(0xc1, 13, 10, 10)).failure.hint).toMatch(/^if your own program/);
});

test("a fault in the making of a hint gives no hint", () => {
  expect(hintOn(null, { obligation: "encoding", message: "" })).toBeUndefined();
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
