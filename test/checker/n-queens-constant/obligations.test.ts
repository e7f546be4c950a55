import { describe, expect, test, vi } from "vitest";
import { check } from "../../../checker/index.ts";
import { outcome } from "../certificates.ts";
import { certificate, grid4, texts } from "./witnesses.ts";

const ones = (length) => new Array(length).fill(String(2 ** 32));

/** The verdict on the changed certificate, which must come before any work on a grid. */
function checkAtOnce(changes) {
  const onProgress = vi.fn();
  const verdict = check(certificate(changes), { onProgress });
  expect(onProgress).not.toHaveBeenCalled();
  return verdict;
}

describe("valid certificates", () => {
  test("the grid 4 is verified", () => {
    expect(check(certificate())).toStrictEqual({
      verdict: "verified",
      kind: "n-queens-constant",
      obligations: ["encoding", "schema", "lower", "upper"],
      facts: {
        lowerGrid: 4,
        upperGrid: 4,
        alphaLow: "1.886459759892",
        alphaHigh: "1.948695730557",
        expMinusAlphaLow: "0.142459756375",
        expMinusAlphaHigh: "0.151607587146",
      },
      statement:
        "The number of ways to place m non-attacking queens on an m x m board is " +
        "((1 + o(1)) m e^-alpha)^m, where 1.886459759892 <= alpha <= 1.948695730557 and " +
        "0.142459756375 <= e^-alpha <= 0.151607587146.",
      trusted: [
        expect.stringMatching(/^Simkin's theorem.*alpha is the minimum/),
        expect.stringMatching(/Knuth.*the class over which Simkin minimises/),
        expect.stringMatching(
          /^That F.*Definition 2\.9 as a later preprint.*own text has not been read/,
        ),
      ],
    });
  });

  test("the grids may differ, and a claim may equal the bound: R = D = 1 gives L = 1", () => {
    const lower = { n: 1, R: ones(1), D: ones(2), claim: "1000000000000" };
    expect(check(certificate({ lower })).facts).toMatchObject({ lowerGrid: 1, upperGrid: 4 });
  });

  test("the weakest claims give a true statement", () => {
    const claim = "9".repeat(100);
    const { facts } = check(certificate({ lower: { claim: `-${claim}` }, upper: { claim } }));
    expect(facts).toMatchObject({
      alphaLow: `-${"9".repeat(88)}.999999999999`,
      alphaHigh: `${"9".repeat(88)}.999999999999`,
      expMinusAlphaLow: "0.000000000000",
      expMinusAlphaHigh: "1.000000000000",
    });
  });

  test("the least and the greatest entry are allowed", () => {
    const lower = { n: 1, R: ["1"], D: ["1", String(2 ** 40 - 1)], claim: "-1000000000000000" };
    expect(outcome(check(certificate({ lower })))).toBe("verified");
  });

  test("progress counts the rows of each pass", () => {
    const calls = [];
    const onProgress = ({ stage, done, total }) => calls.push(`${stage} ${done}/${total}`);
    check(certificate(), { onProgress });
    expect(calls).toEqual([
      ...[0, 1, 2, 3].map((done) => `lower ${done}/4`),
      ...[0, 1, 2, 3, 4, 5, 6, 7].map((done) => `upper ${done}/8`),
    ]);
  });
});

describe("claims that are not proved", () => {
  test.each([
    ["lower", "1886459759893", "alpha >= 1.886459759892", ["encoding", "schema"]],
    ["upper", "1948695730556", "alpha <= 1.948695730557", ["encoding", "schema", "lower"]],
  ])("the %s claim one unit too strong", (half, claim, best, obligations) => {
    expect(check(certificate({ [half]: { claim } }))).toStrictEqual({
      verdict: "rejected",
      kind: "n-queens-constant",
      obligations,
      failure: { obligation: half, message: expect.stringContaining(best) },
    });
  });

  test.each([
    ["negative", { n: 2, A: texts(8, 1), B: texts(8, 1), C: ones(3) }],
    ["slack of diagonal 0", { n: 1, A: ones(1), B: ones(1), C: ones(1) }],
    ["slack of diagonal 3", { n: 4, A: ones(4), B: ones(4), C: ones(7) }],
    ["slack of diagonal 2", { n: 3, A: ones(3), B: ones(3), C: texts(1, 1, 1.25, 1, 1) }],
  ])("a density that is not feasible proves nothing: %s", (cause, factors) => {
    const { failure } = check(certificate({ upper: { ...factors, claim: "9".repeat(100) } }));
    expect(failure).toEqual({ obligation: "upper", message: expect.stringContaining(cause) });
  });
});

const misspelt = ["", " 1", "1 ", "1\n", "+1", "01", "-0", "0x1", "1.0", "1e3", "1".repeat(101)];

describe.each([
  ["lower", "R"],
  ["lower", "D"],
  ["upper", "A"],
  ["upper", "B"],
  ["upper", "C"],
])("the %s vector %s", (half, name) => {
  const vector = grid4[half][name];
  const failure = (changed) => checkAtOnce({ [half]: { [name]: changed } }).failure;
  const naming = (text) => ({ obligation: half, message: expect.stringContaining(text) });

  test("must have its length", () => {
    for (const changed of [[], vector.slice(1), [...vector, "1"]]) {
      expect(failure(changed)).toEqual(naming(`length of ${name}`));
    }
  });

  test("must hold plain decimals from 1 to 2^40 - 1", () => {
    for (const entry of ["0", "-1", String(2 ** 40)]) {
      expect(failure(vector.with(-1, entry))).toEqual(naming(`${name}[${vector.length - 1}]`));
    }
    for (const entry of [...misspelt, 1]) {
      const message = expect.stringContaining(`/${half}/${name}/0 must match`);
      expect(failure(vector.with(0, entry))).toEqual({ obligation: "schema", message });
    }
  });

  test("no longer proves the claim when an entry grows by 1%", () => {
    const changed = vector.with(1, String((BigInt(vector[1]) * 101n) / 100n));
    const verdict = check(certificate({ [half]: { [name]: changed } }));
    expect(verdict.failure).toEqual(naming("prove only"));
  });
});

describe.each([
  ["lower", 16_384, { R: [], D: [] }],
  ["upper", 5_000, { A: [], B: [], C: [] }],
])("the %s half", (half, most, empty) => {
  test("must have a plain decimal as its claim", () => {
    for (const claim of misspelt) {
      const { failure } = checkAtOnce({ [half]: { claim } });
      const message = expect.stringContaining(`/${half}/claim must match`);
      expect(failure).toEqual({ obligation: "schema", message });
    }
  });

  test.each([0, -1])("may not have the grid %i", (n) => {
    const { failure } = checkAtOnce({ [half]: { n, ...empty } });
    expect(failure).toEqual({ obligation: half, message: expect.stringContaining("not positive") });
  });

  test.each([{ n: "4" }, { claim: 1 }, { note: "" }])("may not have %j", (fields) => {
    expect(outcome(checkAtOnce({ [half]: fields }))).toBe("rejected schema");
  });

  test("is declined only over its limit", () => {
    expect(outcome(checkAtOnce({ [half]: { n: most } }))).toBe(`rejected ${half}`);
    const verdict = checkAtOnce({ [half]: { n: most + 1 } });
    expect(outcome(verdict)).toBe("declined limit");
    expect(verdict.failure.message).toContain(`the ${half} grid, ${most + 1}, is over`);
  });
});
