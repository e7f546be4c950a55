import fc from "fast-check";
import { expect, test } from "vitest";
import { wythoffPartner, wythoffSquare } from "../../src/games/wythoff.ts";

const upTo = (count) => Array.from({ length: count }, (_, k) => BigInt(k));

test("the losing squares begin as A000201, A001950 and A002251 do", () => {
  const squares = upTo(13).slice(1).map(wythoffSquare);
  expect(squares.map(({ column }) => column).join()).toBe("1,3,4,6,8,9,11,12,14,16,17,19");
  expect(squares.map(({ row }) => row).join()).toBe("2,5,7,10,13,15,18,20,23,26,28,31");
  expect(upTo(12).map(wythoffPartner).join()).toBe("0,2,1,5,7,3,10,4,13,15,6,18");
});

test("the steps between upper losing squares spell the Fibonacci word", () => {
  const letters = { "1,2": "a", "2,3": "b" };
  const steps = upTo(2000).map((k) => {
    const [from, to] = [wythoffSquare(k), wythoffSquare(k + 1n)];
    return letters[[to.column - from.column, to.row - from.row]];
  });
  expect(steps.join("")).toMatch(/^ababbababbabb/);
  // After the step from the origin comes the word that b -> ba, a -> b leaves fixed.
  const rest = steps.slice(1).join("");
  expect(rest.replace(/./g, (letter) => (letter === "a" ? "b" : "ba")).slice(0, 1999)).toBe(rest);
});

test("far out, each coordinate of a losing square is the other's partner", () => {
  const property = fc.property(fc.bigInt(-(10n ** 1000n), 10n ** 1000n), (k) => {
    const { column, row } = wythoffSquare(k);
    expect([row - column, wythoffPartner(column), wythoffPartner(row)]).toEqual([k, row, column]);
  });
  fc.assert(property, { seed: 1 });
});
