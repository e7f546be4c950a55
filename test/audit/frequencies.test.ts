import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inspect, sequence } from "../../src/index.ts";
import { literalRows } from "../support/rules.ts";
import { root } from "../support/run.ts";

// The (2, 3) game has two closed classes.
const bytes = new Uint8Array(readFileSync(join(root, "test/fixtures/wythoff-2-3.msgpack")));
const { offsets, list } = inspect(bytes);
const { pattern } = sequence(bytes);
const of = (name) => offsets.find(({ side, offset }) => side + offset === name);

test("an offset whose share swings has no frequency, and the board shows both shares", () => {
  const shares = { least: "0.0901699437", greatest: "0.118033989" };
  expect(of("U-1")).not.toHaveProperty("frequency");
  expect(of("U-1").noFrequency).toEqual({ why: "no limit", shares });
  const leaps = [
    [2, 3],
    [3, 2],
  ];
  const [rows] = literalRows({ game: "wythoff", leaps }, 50_000);
  const has = rows.map((y, n) => y === Math.floor(((n + 1) * (1 + Math.sqrt(5))) / 2) - 2);
  const seen = Array.from(
    { length: 50 },
    (_, i) => has.slice(1000 * i, 1000 * i + 1000).filter(Boolean).length / 1000,
  );
  expect(Math.min(...seen)).toBeCloseTo(Number(shares.least), 2);
  expect(Math.max(...seen)).toBeCloseTo(Number(shares.greatest), 2);
});

test("a frequency of 0 says whether the thing goes on occurring", () => {
  expect(of("U-2")).toMatchObject({ frequency: 0, occurs: "infinitely often" });
  expect(list[3]).toMatchObject({ frequency: 0, occurs: "finitely often" });
  expect(list[5]).toMatchObject({ frequency: 0, occurs: "infinitely often" });
  expect(list.filter(({ noFrequency }) => noFrequency)).toHaveLength(14 + 10);
  expect(list.filter(({ frequency }) => frequency > 0)).toEqual([]);
  expect(pattern("LLL")).toMatchObject({
    occurs: "infinitely often",
    unbounded: true,
    frequency: { perColumn: "0" },
  });
});

test("a pattern has a frequency just where the classes agree on it", () => {
  expect(pattern("U").frequency.perColumn).toBe("0.618033989");
  expect(pattern("UU")).not.toHaveProperty("frequency");
  expect(pattern("UU").noFrequency).toEqual({
    why: "no limit",
    shares: { least: "0.291796068", greatest: "0.309016994" },
  });
});
