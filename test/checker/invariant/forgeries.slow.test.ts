import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import * as built from "../../../dist/checker.js";
import { forgeries } from "./corpus.ts";
import { rejection } from "./rejection.ts";

for (const forgery of forgeries) {
  test(`from source and as built, ${forgery.obligation} rejects ${forgery.fault}`, () => {
    const bytes = forgery.bytes();
    const verdict = check(bytes);
    expect(verdict).toStrictEqual(rejection(forgery));
    expect(built.check(bytes)).toStrictEqual(verdict);
  });
}
