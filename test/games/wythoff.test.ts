import fc from "fast-check";
import { expect, test } from "vitest";
import { findSequence } from "../../src/sequence/oeis/sequences.ts";
import { termsOf } from "../../src/sequence/oeis/terms.ts";
import { wythoffPartner } from "./reference.ts";

const terms = (id, from, count) => [...termsOf(findSequence(id), from, count)];

test("the losing squares begin as A000201, A001950 and A002251 do", () => {
  expect(terms("A000201", 1n, 12n).join()).toBe("1,3,4,6,8,9,11,12,14,16,17,19");
  expect(terms("A001950", 1n, 12n).join()).toBe("2,5,7,10,13,15,18,20,23,26,28,31");
  expect(terms("A002251", 0n, 12n).join()).toBe("0,2,1,5,7,3,10,4,13,15,6,18");
});

test("the automaton gives the rows of Wythoff's formula", () => {
  const rows = terms("A002251", 0n, 20000n);
  expect(rows).toEqual(rows.map((_, n) => wythoffPartner(BigInt(n))));
});

test("far out, each coordinate of a losing square is the other's partner", () => {
  const property = fc.property(fc.bigInt(1n, 10n ** 999n), (k) => {
    const [column, row] = ["A000201", "A001950"].map((id) => terms(id, k, 1n)[0]);
    const partners = [column, row].map((n) => terms("A002251", n, 1n)[0]);
    expect([row - column, ...partners]).toEqual([k, row, column]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
