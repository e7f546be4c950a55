import { expect, test } from "vitest";
import { prove } from "../../../src/explorer/certify.ts";
import { outlook } from "../../../src/explorer/tiles/outlook.ts";
import { certify } from "../../../src/index.ts";
import { shipped } from "../../support/run.ts";
import { certifyRandomRules } from "./agreement.ts";
import { expectRow, smallRows } from "./reference.ts";

test.each(smallRows)("%s has its tiles, offsets and hash", (...row) => {
  const { bytes, verdict } = prove({ kind: "tiles", rule: row[0] });
  expectRow(row, bytes, verdict.facts);
  if (row[0] === "greedy") expect(Buffer.from(bytes).equals(shipped("tiles"))).toBe(true);
});

test("the tiles of random rules unfold to the board, and have the automaton's offsets", () => {
  const { tiles, automata } = certifyRandomRules(26, 4, 10_000);
  expect(Math.min(tiles, automata)).toBeGreaterThanOrEqual(3);
});

test.each([
  [
    "greedy leap 1,2 leap 2,1",
    1,
    /leave the band .* a run fails `diagonals`.*No amount of memory/s,
  ],
  ["greedy first 40", 1, /leave the band .*observed: column 0 has an offset beyond 16/],
  ["wythoff leap 1,33", 1, /no leap beyond 32/],
  ["greedy value 1", 0.02, /memory of 0.02 GiB.*met \d+ views.*still growing.*unlikely to help/s],
  ["greedy", 1e-6, /memory of 0.000001 GiB.*too few to tell/s],
])("%s with %d GiB is out of reach, and not refuted", (rule, memory, why) => {
  const message = expect.stringMatching(new RegExp(`${why.source}.*no counterexample`, "s"));
  expect(() => certify({ kind: "tiles", rule, memory })).toThrow(
    expect.objectContaining({ code: "construction", message }),
  );
});

test("levels that halve forecast as many views again as the last one has", () => {
  const levels = [16, 8, 4, 2, 1].map((size) => size * 2 ** 20);
  expect(outlook(levels, 31 * 2 ** 20, 31 * 2 ** 27, false)).toMatch(
    /shrinking, by a factor of 0.50 each: more memory is likely to help, about 5 GiB/,
  );
  expect(outlook(levels, 2 ** 24, 2 ** 30, true)).toMatch(/all of them.*will help, about 1.3 GiB/);
});

test.each([
  [{ kind: "tiles" }, /needs the setting "rule"/],
  [{ kind: "rule", rule: "greedy", memory: 1 }, /no setting "memory"/],
  [{ rule: "greedy", memory: 0 }, /positive number of GiB/],
  [{ rule: "greedy", memory: "1" }, /must be a number/],
])("%j is refused", (options, message) => {
  expect(() => certify(options)).toThrow(
    expect.objectContaining({ code: "input", message: expect.stringMatching(message) }),
  );
});

test("a rule that tiles do not reach still gets its automaton", () => {
  const bytes = certify({ rule: "wythoff leap 1,2 leap 2,1", memory: 1e-6 });
  expect(Buffer.from(bytes).equals(shipped("maharaja"))).toBe(true);
});
