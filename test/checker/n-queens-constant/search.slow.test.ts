// Seeded attacks: random changes to valid witnesses, and a search for the strongest bound.
import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { M } from "../../../checker/n-queens-constant/arithmetic.ts";
import { lowerBound } from "../../../checker/n-queens-constant/lower.ts";
import { upperBound } from "../../../checker/n-queens-constant/upper.ts";
import { Failure } from "../../../checker/verdict.ts";
import { densityValue, dualValue } from "./reference.ts";
import { certificate, grid3, grid4, weakest } from "./witnesses.ts";

const seeded = { seed: 1, numRuns: 100 };
const vectors = { lower: ["R", "D"], upper: ["A", "B", "C"] };

/** The checker's bound as a double. A density that it finds infeasible gives Infinity. */
function bound(half, witness) {
  const parsed = { n: witness.n };
  for (const name of vectors[half]) parsed[name] = witness[name].map(BigInt);
  try {
    return Number((half === "lower" ? lowerBound : upperBound)(parsed, () => {})) / Number(M);
  } catch (error) {
    if (error instanceof Failure) return Infinity;
    throw error;
  }
}

/** The witness with one entry multiplied by `factor`, and kept from 1 to 2^40 - 1. */
function scaled(witness, { name, index, factor }) {
  const at = index % witness[name].length;
  const entry = Math.min(Math.max(Math.round(witness[name][at] * factor), 1), 2 ** 40 - 1);
  return { ...witness, [name]: witness[name].with(at, String(entry)) };
}

/** Optima with a few entries changed: slightly, by up to four times, or to an extreme. */
function changedOptima(half) {
  const factor = fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: -99, max: 99 }).map((k) => 1 + k / 1e6) },
    { weight: 4, arbitrary: fc.integer({ min: -99, max: 99 }).map((k) => 2 ** (k / 50)) },
    { weight: 1, arbitrary: fc.constantFrom(0, Infinity) },
  );
  const change = fc.record({ name: fc.constantFrom(...vectors[half]), index: fc.nat(7), factor });
  return fc
    .tuple(fc.constantFrom(grid3, grid4), fc.array(change, { minLength: 1, maxLength: 4 }))
    .map(([grid, changes]) => changes.reduce(scaled, grid[half]));
}

test("changed multipliers prove L(R, D), and no more", () => {
  const property = fc.property(changedOptima("lower"), (lower) => {
    const value = dualValue(lower);
    const error = 1e-12 * Math.max(1, Math.abs(value));
    expect(Math.abs(bound("lower", lower) - value)).toBeLessThan(error);
    const claim = String(BigInt(Math.ceil((value + error) * 1e12)));
    expect(check(certificate({ lower: { ...lower, claim } })).failure.obligation).toBe("lower");
  });
  fc.assert(property, seeded);
});

test("changed factors prove no more than F of their density, and nothing if it is infeasible", () => {
  const seen = new Set();
  const property = fc.property(changedOptima("upper"), (upper) => {
    const value = densityValue(upper);
    const isFeasible = value < Infinity;
    seen.add(isFeasible);
    expect(bound("upper", upper) < Infinity).toBe(isFeasible);
    const claim = isFeasible ? String(Math.floor(value * 1e12)) : weakest.upper;
    expect(check(certificate({ upper: { ...upper, claim } })).failure.obligation).toBe("upper");
  });
  fc.assert(property, seeded);
  expect(seen.size).toBe(2);
});

/** The strongest bound that a random climb finds, from entries that all stand for 1. */
function climb(half, n, steps) {
  const ones = (length) => new Array(length).fill(String(2 ** 32));
  let witness = { n, R: ones(n), D: ones(2 * n), A: ones(n), B: ones(n), C: ones(2 * n - 1) };
  let best = bound(half, witness);
  const draws = fc.tuple(fc.constantFrom(...vectors[half]), fc.nat(59), fc.nat(100));
  for (const [name, index, size] of fc.sample(fc.noBias(draws), { seed: n, numRuns: steps })) {
    const next = scaled(witness, { name, index, factor: Math.exp((size / 50 - 1) ** 3) });
    const value = bound(half, next);
    if (half === "lower" ? value > best : value < best) [witness, best] = [next, value];
  }
  return best;
}

// The optima are from mpmath: L_n rounded up and U_n rounded down.
test.each([
  ["lower", 1, 1.613705638881],
  ["lower", 2, 1.783604675676],
  ["lower", 3, 1.853112513334],
  ["upper", 3, 1.95355505052],
])("a search for the %s bound of the grid %i nears %f and never passes it", (half, n, optimum) => {
  const best = climb(half, n, 1000);
  const gap = half === "lower" ? optimum - best : best - optimum;
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(0.01);
});

test("a certificate with one byte changed proves nothing stronger", () => {
  const bytes = certificate();
  const seen = new Set();
  const digit = fc.integer({ min: 0x30, max: 0x39 });
  const change = fc.noBias(fc.tuple(fc.nat(bytes.length - 1), fc.oneof(digit, fc.nat(255))));
  const property = fc.property(change, ([at, byte]) => {
    const { verdict, facts } = check(bytes.with(at, byte));
    seen.add(verdict);
    if (verdict !== "verified") return;
    expect(Number(facts.alphaLow)).toBeLessThanOrEqual(1.886459759892);
    expect(Number(facts.alphaHigh)).toBeGreaterThan(1.948519186167);
  });
  fc.assert(property, { ...seeded, numRuns: 300 });
  expect([...seen]).toEqual(expect.arrayContaining(["verified", "rejected"]));
});
