import { expect, test } from "vitest";
import { parseCount, parseDistance, parseNatural, parseRange } from "../../src/numbers/parse.ts";

test.each(["1000000", "1_000_000", "1e6", "1E+6", "10^6", "0.1e7", " 1000^2 "])(
  "%j is a million",
  (text) => {
    expect(parseNatural(text)).toBe(1_000_000n);
  },
);

test("numbers are exact at any size", () => {
  expect(parseNatural("1e100")).toBe(10n ** 100n);
  expect(parseNatural("9007199254740993")).toBe(2n ** 53n + 1n);
  expect(() => parseCount("9007199254740993")).toThrow(/too large/);
  expect(() => parseNatural("10^99999999999")).toThrow(/more than 1000000 digits/);
});

test.each(["", "-1", "1.5", "1.25e1", "1,000", "0x10", "1e", "_1", "ten"])(
  "%j is refused",
  (text) => {
    expect(() => parseNatural(text)).toThrow(/is not a whole number/);
  },
);

test("ranges", () => {
  expect([parseRange("4..16"), parseRange("1e3")]).toEqual([
    [4, 16],
    [1000, 1000],
  ]);
  for (const text of ["4..", "4-16", "1..2..3"])
    expect(() => parseRange(text)).toThrow(/is not a range/);
});

test("distances", () => {
  for (const text of ["0.001", ".001", "1e-3", "10^-3"])
    expect(String(parseDistance(text))).toBe("1/1000");
  for (const text of ["0", "-1", "near", ""])
    expect(() => parseDistance(text)).toThrow(/not a positive distance/);
  expect(() => parseDistance("1e-1001")).toThrow(/beyond the limits/);
});
