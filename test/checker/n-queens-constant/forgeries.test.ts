// Forgeries, each named for its trick. As 1.944 < alpha < 1.9441, a bound past these is false.
import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { outcome } from "../certificates.ts";
import { certificate, grid3, grid4, texts, weakest } from "./witnesses.ts";

const falseClaim = { lower: "1944100000000", upper: "1944000000000" };
const [least, most] = ["1", String(2 ** 40 - 1)];
const all = (length, entry) => new Array(length).fill(entry);
const negated = (vector) => vector.map((entry) => `-${entry}`);
const divided = (vector, by) => vector.map((entry) => String(BigInt(entry) / by));
const flat = (n, a, b, c) => ({ n, A: all(n, a), B: all(n, b), C: all(2 * n - 1, c) });
const { R, D } = grid4.lower;
const { A, B, C } = grid4.upper;

function failure(half, fields) {
  return check(certificate({ [half]: { claim: falseClaim[half], ...fields } })).failure;
}

test.each([
  ["honest multipliers", {}, "prove only alpha >= 1.886459759892"],
  ["the upper claim, for an interval of one point", { claim: grid4.upper.claim }, "prove only"],
  ["the greatest claim", { claim: weakest.upper }, "prove only"],
  ["a claim that wraps to 0 in 64 bits", { claim: String(2n ** 64n) }, "prove only"],
  ["an R[n] that would count in the logarithms but not in S", { R: [...R, most] }, "length of R"],
  ["no D[2n-1], whose term is negative", { D: D.slice(0, -1) }, "length of D"],
  ["a smaller grid for the same vectors", { n: 2 }, "length of R"],
  ["the empty grid", { n: 0, R: [], D: [] }, "not positive"],
  ["-R, which has the same S", { R: negated(R) }, "R[0] is not from 1"],
  ["-D, which has the same S", { D: negated(D) }, "D[0] is not from 1"],
  ["D = 0, which makes S vanish", { R: all(4, most), D: all(8, "0") }, "D[0] is not from 1"],
  ["the greatest R and the least D", { R: all(4, most), D: all(8, least) }, "alpha >= -71.6"],
  ["the least R and the greatest D", { R: all(4, least), D: all(8, most) }, "alpha >= -1040.1"],
])("a lower bound from %s", (_, fields, cause) => {
  const message = expect.stringContaining(cause);
  expect(failure("lower", fields)).toEqual({ obligation: "lower", message });
});

test.each([
  ["honest factors", {}, "prove only alpha <= 1.948695730557"],
  ["the lower claim, for an interval of one point", { claim: grid4.lower.claim }, "prove only"],
  ["a claim under the lower one, for an empty interval", { claim: "0" }, "prove only"],
  ["a true claim negated", { claim: `-${grid4.upper.claim}` }, "the claim is -1.948695730557"],
  ["the least claim", { claim: weakest.lower }, "prove only"],
  ["an A[n] that would count in the logarithms alone", { A: [...A, least] }, "length of A"],
  ["a B[n] that would count in the logarithms alone", { B: [...B, least] }, "length of B"],
  ["the empty grid", { n: 0, A: [], B: [], C: [] }, "not positive"],
  ["-A and -B, which have the same product", { A: negated(A), B: negated(B) }, "A[0] is not from"],
  ["-C, which has the same product", { C: negated(C) }, "C[0] is not from 1"],
  ["A = 0, which makes y^2/x undefined", { A: all(4, "0") }, "A[0] is not from 1"],
  ["the least factors, repaired to a full diagonal", flat(3, least, least, least), "slack"],
  ["the greatest factors, repaired to a full diagonal", flat(3, most, most, most), "slack"],
  ["a tiny A, whose logarithms are very low", { A: divided(A, 2n ** 34n) }, "prove only"],
  ["a product with half of the mass", { A: divided(A, 2n) }, "prove only"],
  [
    "a heavy corner, which the repair pays for with negative cells",
    { ...grid3.upper, C: grid3.upper.C.with(0, most), claim: falseClaim.upper },
    "negative in row 0, column 1",
  ],
  ["the grid 1, whose diagonal is always full", flat(1, most, least, most), "slack of diagonal 0"],
  [
    "the grid 2, whose middle diagonal is always full",
    { n: 2, A: texts(1, 2), B: texts(1, 1.5), C: texts(1, 0.5, 0.75) },
    "slack of diagonal 1",
  ],
])("an upper bound from %s", (_, fields, cause) => {
  const message = expect.stringContaining(cause);
  expect(failure("upper", fields)).toEqual({ obligation: "upper", message });
});

test.each([
  ["a vector as one string of the right length", { R: "1111" }],
  ["a vector as a map with a length", { R: { length: 4 } }],
  ["an entry in an array, which converts to its digits", { R: R.map((entry) => [entry]) }],
  ["a claim in an array, which converts to its digits", { claim: [grid4.lower.claim] }],
  ["a grid in an array, which converts to its number", { n: [4] }],
])("rejected for its type: %s", (_, lower) => {
  expect(outcome(check(certificate({ lower })))).toBe("rejected schema");
});

test.each([1.5, Number.NaN, 2 ** 32, null])("the grid %s has no permitted encoding", (n) => {
  expect(outcome(check(certificate({ lower: { n } })))).toBe("rejected encoding");
});
