import { expect, test } from "vitest";
import { toSolution } from "../../src/certificate/automaton.ts";
import { readVerified } from "../../src/certificate/verified.ts";
import { playRule } from "../../src/games/play.ts";
import { certify } from "../../src/index.ts";
import { gameValues, targets, textOfRule } from "../support/rules.ts";

const solve = (rule) => toSolution(readVerified(certify({ rule }), ["rule"]));

test.each([
  {
    game: "wythoff",
    leaps: [
      [1, 2],
      [2, 1],
    ],
  },
  {
    game: "wythoff",
    leaps: [
      [1, -1],
      [2, 2],
      [3, 0],
    ],
  },
  { game: "wythoff", value: 1 },
])("the moves listed for %j are the legal ones to each value, once each", (rule) => {
  const [solution, valueAt] = [solve(textOfRule(rule)), gameValues(rule)];
  const ends = (moves) => moves.map(({ column, row }) => `${column},${row}`).sort();
  for (let column = 0; column < 20; column++) {
    for (let row = 0; row < 20; row++) {
      const wanted = (value) =>
        [
          ...new Set(
            targets(rule, column, row)
              .filter(([x, y]) => valueAt(x, y) === value)
              .map(String),
          ),
        ].sort();
      const outcome = playRule(solution, { column: BigInt(column), row: BigInt(row) });
      const value = valueAt(column, row);
      expect(outcome.winner).toBe(value === 0 ? "second" : "first");
      expect(outcome.value).toBe(value <= (rule.value ?? 0) ? value : undefined);
      expect(ends(outcome.moves)).toEqual(wanted(0));
      if (rule.value) expect(ends(outcome.toValue.moves)).toEqual(wanted(1));
    }
  }
});

test("a rule with an opening is no game", () => {
  expect(() => playRule(solve("wythoff first 1"), { column: 1n, row: 1n })).toThrow(/is no game/);
});
