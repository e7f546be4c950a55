import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { forgeries } from "./corpus.ts";
import { obligations, rejection } from "./rejection.ts";

for (const forgery of forgeries) {
  test(`${forgery.obligation} rejects ${forgery.fault}`, () => {
    expect(check(forgery.bytes())).toStrictEqual(rejection(forgery));
  });
}

test.each(obligations.slice(1))("the built checker rejects a forgery under %s", async (name) => {
  const built = await import("../../../dist/checker.js");
  const forgery = forgeries.find(({ obligation }) => obligation === name);
  expect(built.check(forgery.bytes())).toStrictEqual(rejection(forgery));
});
