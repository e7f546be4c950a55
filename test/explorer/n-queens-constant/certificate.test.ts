import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { encode } from "../../../src/certificate/encode.ts";
import { constantCertificate } from "../../../src/explorer/n-queens-constant/certificate.ts";
import { certify } from "../../../src/index.ts";

const failure = (certificate) => check(encode(certificate)).failure?.obligation;

function withClaim(certificate, half, change) {
  const claim = String(Number(certificate[half].claim) + change);
  return { ...certificate, [half]: { ...certificate[half], claim } };
}

test.each([
  [4, "1886459759892", "1948695730556"],
  [8, "1927329694426", "1945014344926"],
  [16, "1939639327565", "1944244671847"],
  [32, "1942897284031", "1944061338650"],
  [64, "1943724234544", "1944016064486"],
  [128, "1943931771904", "1944004780754"],
  [256, "1943983706565", "1944001961994"],
])("grids of %i give the strongest claims that the checker accepts", (n, lower, upper) => {
  const certificate = constantCertificate(n, n);
  expect([certificate.lower.claim, certificate.upper.claim]).toEqual([lower, upper]);
  expect(failure(certificate)).toBeUndefined();
  expect(failure(withClaim(certificate, "lower", 1))).toBe("lower");
  expect(failure(withClaim(certificate, "upper", -1))).toBe("upper");
});

test("every small grid, odd or even, gives a proof within one unit of the best", () => {
  for (let n = 1; n <= 25; n++) {
    const certificate = constantCertificate(n, n + 2);
    expect(failure(certificate)).toBeUndefined();
    expect(failure(withClaim(certificate, "lower", 2))).toBe("lower");
    expect(failure(withClaim(certificate, "upper", -2))).toBe("upper");
  }
});

test.each([
  ["lower", "R"],
  ["lower", "D"],
  ["upper", "A"],
  ["upper", "B"],
  ["upper", "C"],
])("the solution is optimal: moving any entry of %s.%s loses the claim", (half, name) => {
  const certificate = constantCertificate(7, 7);
  for (const [i, entry] of certificate[half][name].entries()) {
    for (const factor of [0.999, 1.001]) {
      const moved = certificate[half][name].with(i, String(Math.round(Number(entry) * factor)));
      expect(failure({ ...certificate, [half]: { ...certificate[half], [name]: moved } })).toBe(
        half,
      );
    }
  }
});

test("grids of 17 and 9 improve on Simkin's interval", () => {
  const { facts } = check(certify({ kind: "n-queens-constant", lower: 17, upper: 9 }));
  expect(Number(facts.alphaLow)).toBeGreaterThan(1.94);
  expect(Number(facts.alphaHigh)).toBeLessThan(1.9449);
});

test("each stage reports progress that never falls back", () => {
  const stages = new Map();
  constantCertificate(20, 20, ({ stage, done, total }) => {
    expect(done).toBeGreaterThanOrEqual(stages.get(stage) ?? 0);
    expect(done).toBeLessThanOrEqual(total);
    stages.set(stage, done);
  });
  expect(stages.size).toBe(4);
});

test.each([
  [{ lower: 0 }, "the lower grid must be a whole number from 1 to 16384"],
  [{ lower: 16_385 }, "the lower grid must be a whole number from 1 to 16384"],
  [{ lower: 4.5 }, "the lower grid must be a whole number"],
  [{ upper: 2 }, "the upper grid must be a whole number from 3 to 5000"],
  [{ lower: 16_384, upper: 5001 }, "the upper grid must be a whole number from 3 to 5000"],
  [{ window: 12 }, 'has no setting "window"'],
  [{ kind: "invariant", lower: 8 }, 'has no setting "lower"'],
])("%j is refused before any work", (settings, message) => {
  const onProgress = () => expect.unreachable();
  expect(() => certify({ kind: "n-queens-constant", ...settings, onProgress })).toThrow(message);
});
