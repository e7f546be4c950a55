import { createHash } from "node:crypto";
import { expect } from "vitest";
import { bounds, certify, check } from "../../../src/index.ts";
import { Surd } from "../../../src/numbers/surd.ts";
import { textOf } from "../../support/docs.ts";

// biome-ignore format: one rule to a line
const table = [
  ["wythoff", 4, 7, "0.000000 0.618034 -0.381966 0.000000", 195, "6cb216d752458801"],
  ["wythoff value 1", 230, 2195, "-4.559200 1.965558 -1.214782 2.817741", 8057, "9b5f79e800c609f5"],
  ["wythoff leap 1,2 leap 2,1", 467, 3616, "-3.195793 3.920799 -2.423187 1.975108", 17793, "41e7c25697c0deb1"],
  ["wythoff leap 2,3 leap 3,2", 85, 471, "-1.512461 1.829180 -1.130495 0.934752", 2504, "d067ecabdd4e5ddd"],
  ["greedy", 1632, 21208, "-0.762211 1.232556 -2.887917 3.977939", 131215, "4339fdc28d8d8092"],
  ["greedy first 1", 1636, 21208, "-2.472136 1.381966 -2.887917 3.977939", 131343, "f67893480e8a7a52"],
  ["wythoff value 2", 10586, 120015, "-5.618034 2.952381 -1.824672 3.472136", 908633, "b8a8518a2176c88c"],
  ["wythoff leap 3,5 leap 5,3", 3981, 53050, "-6.489528 2.901082 -1.792967 4.010749", 247611, "f6741695d762d66d"],
  ["wythoff leap 4,6 leap 6,4", 3062, 33438, "-4.450991 2.338267 -1.445129 2.750864", 194314, "743e29b6e97730e1"],
  ["wythoff leap 5,8 leap 8,5", 20490, 226084, "-4.647881 2.858431 -1.766608 2.872548", 3779054, "61c870bbeefd99b1"],
];

export const [smallRows, largeRows] = [table.slice(0, 4), table.slice(4)];

export function expectRow(rule, states, windows, constants, size, sha256) {
  const bytes = certify({ rule });
  expect([bytes.length, createHash("sha256").update(bytes).digest("hex").slice(0, 16)]).toEqual([
    size,
    sha256,
  ]);
  const { facts } = check(bytes);
  expect(facts).toMatchObject({ rule, states, windows });
  const { upper, lower } = bounds(bytes);
  const ends = [upper.low, upper.high, lower.low, lower.high];
  expect(ends.map(({ surd }) => Surd.fromTriple(surd).decimal(6, "nearest")).join(" ")).toBe(
    constants,
  );
  const [a, b, c, d] = ends.map(({ surd }, i) =>
    Surd.fromTriple(surd).decimal(6, i % 2 ? "up" : "down"),
  );
  expect(textOf("docs/reference/solved-rules.md").replace(/ +/g, " ")).toContain(
    `| \`${rule}\` | ${states} | ${a} to ${b} | ${c} to ${d} |`,
  );
  expect(ends.map(({ decimal }) => decimal)).toEqual(
    ["upperLow", "upperHigh", "lowerLow", "lowerHigh"].map((name) => facts[`${name}Decimal`]),
  );
}
