// The kind `n-queens-constant`. docs/proofs/n-queens-constant.md shows why these obligations bound alpha.
import { DECIMAL, type Kind, type Report } from "../kind.ts";
import { ensure, limit, type Result } from "../verdict.ts";
import { ceil, floor, M } from "./arithmetic.ts";
import { decimal, expMinusAlpha, ONE } from "./interval.ts";
import { lowerBound, type Multipliers } from "./lower.ts";
import { type Factors, upperBound } from "./upper.ts";

export interface Certificate {
  lower: { n: number; R: string[]; D: string[]; claim: string };
  upper: { n: number; A: string[]; B: string[]; C: string[]; claim: string };
}

type Half = keyof Certificate;

type Facts = Record<"lowerGrid" | "upperGrid", number> &
  Record<"alphaLow" | "alphaHigh" | "expMinusAlphaLow" | "expMinusAlphaHigh", string>;

export const nQueensConstant: Kind<Certificate, Facts> = {
  version: 1,
  fields: {
    lower: { n: "integer", R: [DECIMAL], D: [DECIMAL], claim: DECIMAL },
    upper: { n: "integer", A: [DECIMAL], B: [DECIMAL], C: [DECIMAL], claim: DECIMAL },
  },
  prove,
};

function prove({ lower, upper }: Certificate, report: Report): Result<Facts> {
  limit(`the lower grid, ${lower.n},`, lower.n, 16_384);
  limit(`the upper grid, ${upper.n},`, upper.n, 5_000);
  const multipliers = readMultipliers(lower);
  const low = BigInt(lower.claim);
  const factors = readFactors(upper);
  const high = BigInt(upper.claim);

  checkLower(multipliers, low, report);
  report.passed("lower");
  checkUpper(factors, high, report);
  report.passed("upper");

  const [alphaLow, alphaHigh] = [low, high].map(decimal);
  const [expMinusAlphaLow, expMinusAlphaHigh] = expMinusAlpha(low, high).map(decimal);
  return {
    facts: {
      lowerGrid: lower.n,
      upperGrid: upper.n,
      alphaLow,
      alphaHigh,
      expMinusAlphaLow,
      expMinusAlphaHigh,
    },
    statement:
      "The number of ways to place m non-attacking queens on an m x m board is " +
      `((1 + o(1)) m e^-alpha)^m, where ${alphaLow} <= alpha <= ${alphaHigh} and ` +
      `${expMinusAlphaLow} <= e^-alpha <= ${expMinusAlphaHigh}.`,
    trusted: [
      'Simkin\'s theorem ("The number of n-queens configurations", arXiv:2107.13460): the count ' +
        "has this form, and alpha is the minimum of a functional F over densities on the square.",
      'That the piecewise constant densities of Knuth ("Xqueens and Xqueenons", 2021) belong to ' +
        "the class over which Simkin minimises.",
      "That F, as docs/proofs/n-queens-constant.md states it, is Simkin's functional. It has been compared term by " +
        "term with Simkin's Definition 2.9 as a later preprint restates it; Simkin's own text has " +
        "not been read.",
    ],
  };
}

/** lower: claim / 10^12 <= lo / M, where lo / M <= L(R, D) <= alpha. */
function checkLower(multipliers: Multipliers, claim: bigint, { progress }: Report): void {
  const lo = lowerBound(multipliers, progress);
  const best = decimal(floor(ONE * lo, M));
  const message = `the claim is ${decimal(claim)}, but R and D prove only alpha >= ${best}`;
  ensure(claim * M <= ONE * lo, "lower", message);
}

/** upper: y is feasible and claim / 10^12 >= hi / M, where hi / M >= U(y) >= alpha. */
function checkUpper(factors: Factors, claim: bigint, { progress }: Report): void {
  const hi = upperBound(factors, progress);
  const best = decimal(ceil(ONE * hi, M));
  const message = `the claim is ${decimal(claim)}, but A, B and C prove only alpha <= ${best}`;
  ensure(claim * M >= ONE * hi, "upper", message);
}

/** Part of `lower`: n >= 1, R has n entries and D has 2n. */
function readMultipliers({ n, R, D }: Certificate["lower"]): Multipliers {
  ensure(n >= 1, "lower", `the grid, ${n}, is not positive`);
  return { n, R: readVector("lower", "R", R, n), D: readVector("lower", "D", D, 2 * n) };
}

/** Part of `upper`: n >= 1, A and B have n entries and C has 2n - 1. */
function readFactors({ n, A, B, C }: Certificate["upper"]): Factors {
  ensure(n >= 1, "upper", `the grid, ${n}, is not positive`);
  return {
    n,
    A: readVector("upper", "A", A, n),
    B: readVector("upper", "B", B, n),
    C: readVector("upper", "C", C, 2 * n - 1),
  };
}

/** A vector has `length` entries, each an integer with 0 < entry < 2^40. */
function readVector(half: Half, name: string, texts: string[], length: number): bigint[] {
  ensure(texts.length === length, half, `the length of ${name} is ${texts.length}, not ${length}`);
  return texts.map((text, i) => {
    const entry = BigInt(text);
    ensure(0n < entry && entry < 2n ** 40n, half, `${name}[${i}] is not from 1 to 2^40 - 1`);
    return entry;
  });
}
