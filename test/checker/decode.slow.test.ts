import { expect, test } from "vitest";
import { check } from "../../checker/index.ts";
import { outcome } from "./certificates.ts";

test("more than 10^7 values are declined", () => {
  // An array of zeros with a trailing byte.
  const withValues = (count) => {
    const bytes = Buffer.alloc(5 + count);
    bytes[0] = 0xdd;
    bytes.writeUInt32BE(count - 1, 1);
    return bytes;
  };
  expect(outcome(check(withValues(10 ** 7 + 1)))).toBe("declined limit");
  expect(outcome(check(withValues(10 ** 7)))).toBe("rejected encoding");
});
