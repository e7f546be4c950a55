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
});

test("a number is held to its limit exactly, and a far larger one is not worked out", () => {
  for (const text of ["10^6", "1e6", "0.10e7", "1000^2", "01000000"]) {
    expect(parseNatural(text, 6)).toBe(1_000_000n);
  }
  // The last three are past the size of any bigint.
  for (const text of [
    "1000001",
    "1.000001e6",
    "2^20",
    "1e9999999999",
    "2^9999999999",
    `9e${"9".repeat(400)}`,
  ]) {
    expect(() => parseNatural(text, 6)).toThrow("must be at most 10^6");
  }
  const small = ["0e9999999999", "0^9999999999", "1^9999999999", "0^0", "1.0e0"];
  expect(small.map((text) => parseNatural(text))).toEqual([0n, 0n, 1n, 1n, 1n]);
});

test.each(["", "-1", "1.5", "1.25e1", "1,000", "0x10", "1e", "1.e5", "_1", "ten"])(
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

test("a refusal shows only the two ends of a long text", () => {
  const [text, digits] = [`a${"x".repeat(5000)}z`, "9".repeat(5000)];
  for (const parse of [parseNatural, parseDistance]) {
    expect(() => parse(text)).toThrow(/^"ax{19}\.\.\.x{19}z" is not a/);
  }
  expect(() => parseRange(`${text}..`)).toThrow(/^"ax{19}\.\.\.x{17}z\.\." is not a range/);
  expect(() => parseCount(digits)).toThrow(/^9{20}\.\.\.9{20} is too large$/);
});
