import { encode } from "@msgpack/msgpack";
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

test("a file of the kind `tiles` may hold no more text than any other", () => {
  const header = { format: "greedy-queens", kind: "tiles", version: 1 };
  const withText = (size) => encode({ ...header, note: Array(size >> 8).fill("x".repeat(254)) });
  expect(outcome(check(withText(2 ** 26)))).toBe("declined limit");
  expect(outcome(check(withText(2 ** 26 - 256)))).toBe("rejected schema");
});
