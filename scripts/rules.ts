// Certifies some rules, and writes their table into docs/proofs/rule.md.
import { readFileSync, writeFileSync } from "node:fs";
import { bounds, certify, inspect } from "../src/index.ts";
import { Surd } from "../src/numbers/surd.ts";

const rules = [
  "wythoff",
  "wythoff value 1",
  "wythoff value 2",
  ...["1,2", "2,3", "3,5", "4,6", "5,8"].map(
    (leap) => `wythoff leap ${leap} leap ${leap.split(",").reverse()}`,
  ),
  "greedy",
  "greedy first 1",
];

const lines = rules.map((rule) => {
  const bytes = certify({ rule });
  const { states } = inspect(bytes, { state: 0 }) as { states: number };
  const { upper, lower } = bounds(bytes);
  const spans = [upper, lower].map(({ low, high }) => {
    const [from, to] = [low, high].map(({ surd }) => Surd.fromTriple(surd));
    return `${from.decimal(6, "down")} to ${to.decimal(6, "up")}`;
  });
  return `| \`${rule}\` | ${states} | ${spans.join(" | ")} |`;
});

const heading = [
  "| Rule | States | q(n) - n phi, upper | q(n) - n/phi, lower |",
  "|---|---|---|---|",
];
const table = ["<!-- table -->", "", ...heading, ...lines, "", "<!-- end -->"].join("\n");
const page = readFileSync("docs/proofs/rule.md", "utf8");
writeFileSync("docs/proofs/rule.md", page.replace(/<!-- table -->.*<!-- end -->/s, table));
