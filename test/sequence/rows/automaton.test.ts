import { expect, test } from "vitest";
import { sequence } from "../../../src/index.ts";
import { queensFrom } from "../../../src/model/automaton/lookup.ts";
import { greedyLayer } from "../../../src/model/automaton/shipped.ts";
import { rows } from "../../../src/sequence/rows/rows.ts";
import { literalRows, maharajaRule } from "../../support/rules.ts";
import { shipped } from "../../support/run.ts";

const throughViews = (run) => Array.from(run.views(), (view) => view.join()).join();

test.each([
  ["maharaja", maharajaRule],
  ["wythoff-value-1", { game: "wythoff", value: 1 }],
])("every layer of %s has the rows of its literal rule", (name, rule) => {
  for (const [value, truth] of literalRows(rule, 50_000).entries()) {
    const run = sequence(shipped(name), { value }).rows({ from: 7, count: 49_993 });
    expect([...run].join()).toBe(truth.slice(7).join());
    expect(throughViews(run)).toBe(truth.slice(7).join());
  }
});

test.each([10n ** 6n, 10n ** 19n, 10n ** 30n])(
  "offsets may be -31 to 31, from column %s",
  (from) => {
    const automaton = greedyLayer.automaton.map((state, i) => ({
      ...state,
      offset: (i % 63) - 31,
    }));
    const run = rows({ from, count: 50_000 }, { ...greedyLayer, automaton });
    const truth = queensFrom(automaton, from, 50_000)
      .map(({ row }) => row)
      .join();
    expect([...run].join()).toBe(truth);
    if (from < 2n ** 64n) expect(throughViews(run)).toBe(truth);
  },
);
