import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { forgeries } from "./corpus.ts";
import { rejection } from "./rejection.ts";

for (const forgery of forgeries) {
  test(`${forgery.obligation} rejects ${forgery.fault}`, () => {
    expect(check(forgery.bytes())).toStrictEqual(rejection(forgery));
  });
}
