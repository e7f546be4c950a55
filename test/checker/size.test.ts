import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { limitFileSize } from "../../checker/size.ts";
import { allocate } from "../../checker/verdict.ts";

const declined = (message) =>
  expect.objectContaining({ verdict: "declined", obligation: "limit", message });

test.each([
  ["tiles", 2 ** 30 + 2 ** 10],
  ["tiled", 2 ** 26],
  ["rule", 2 ** 26],
])("a file that begins with the kind %s may have %i bytes", (kind, most) => {
  const head = encode({ format: "greedy-queens", kind, version: 1 });
  expect(() => limitFileSize(head, most)).not.toThrow();
  expect(() => limitFileSize(head, most + 1)).toThrow(
    declined(`the file's size in bytes is over the limit of ${most}`),
  );
});

test("memory comes as zeros, or else the file is declined", () => {
  expect(allocate(2)).toEqual(Uint8Array.of(0, 0));
  expect(() => allocate(2 ** 53)).toThrow(
    declined("there is not enough memory to check this file"),
  );
});
