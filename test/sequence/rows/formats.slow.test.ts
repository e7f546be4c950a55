import { expect, test } from "vitest";
import { checksumRows } from "../../../src/sequence/rows/formats.ts";

test.each(["chain", "automaton"])(
  "the engine %s has the paper's checksum of 10^10 rows",
  (engine) => {
    expect(checksumRows({ from: 0n, count: 10n ** 10n, engine })).toEqual({
      checksum: "fa45508ddb884185",
      lastRow: 16180339886n,
    });
  },
);

test.each([
  ["rule", 10n ** 5n],
  ["board", 10n ** 9n],
])("the engine %s agrees with the automaton up to its limit", (engine, count) => {
  expect(checksumRows({ from: 0n, count, engine })).toEqual(
    checksumRows({ from: 0n, count, engine: "automaton" }),
  );
});
