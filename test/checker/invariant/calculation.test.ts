// The checker's board and step against the reference, also where no certificate takes them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { boardBefore } from "../../../checker/invariant/board.ts";
import { step } from "../../../checker/invariant/step.ts";
import { startingBoard } from "../../support/reference/board.ts";
import { attempts, name } from "../../support/reference/step.ts";

function fail(why) {
  throw new RangeError(why);
}

test("the board is that of the reference", () => {
  for (let start = 20; start < 100; start++) {
    const { m, U, word, state } = boardBefore(start, 12);
    expect({ m, U: U(m - 1), word, state }).toEqual(startingBoard(12, start));
  }
});

test("the magnitudes are those of the lower queens in 0, 2, 4, 1, 3, 8, 10, 12, 14, 5", () => {
  expect(boardBefore(10, 12).magnitudes).toEqual([2, 1, 4]);
});

test("a word that is no vertex is a failure", () => {
  const state = { ...startingBoard(12, 30).state, Q: "0" };
  expect(() => step(state, new Map(), fail)).toThrow("301212122230 is not a vertex");
});

test("the search for a free row may reach mu = 6 and no further", () => {
  const from = (Q) => step({ ...startingBoard(12, 30).state, w: -1, Q }, new Map(), fail);
  expect(from("1111110")).toMatchObject({ successors: [{ Q: "0" }] });
  expect(() => from("11111110")).toThrow("goes past mu = 6");
});

test("the step is that of the reference, from any bounded state and on any graph", () => {
  const symbols = fc.constantFrom(..."0123");
  const word = (minLength, maxLength) => fc.string({ unit: symbols, minLength, maxLength });
  const state = fc.record({
    w: fc.integer({ min: -2, max: 4 }),
    z: fc.integer({ min: -4, max: 5 }),
    R: fc.subarray([1, 2, 3, 4]),
    D: fc.subarray([1, 2, 3, 4]),
    A: fc.subarray([0, 1, 2, 3]),
    Hin: word(12, 12),
    Q: word(1, 3),
    Hout: word(12, 12),
  });
  // The labels of a vertex depend on its last two symbols.
  const labels = fc.array(fc.subarray([..."0123"], { maxLength: 3 }), {
    minLength: 16,
    maxLength: 16,
  });

  const agree = (state, labels) => {
    const graph = { get: (vertex) => labels[Number.parseInt(vertex.slice(-2), 4)].join("") };
    const branches = () => step(state, graph, fail);
    const expected = attempts(state, graph);
    if (expected.some(({ fails }) => fails)) return void expect(branches).toThrow(RangeError);
    const found = branches();
    expect(new Set(found.symbols)).toEqual(new Set(expected.flatMap(({ symbol }) => symbol ?? [])));
    const ends = expected.flatMap(({ next }) => next ?? []);
    expect(found.successors.map(name).sort()).toEqual(ends.map(name).sort());
  };
  fc.assert(fc.property(state, labels, agree), { seed: 1, numRuns: 1000, endOnFailure: true });
});
