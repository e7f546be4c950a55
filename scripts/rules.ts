// Certifies some rules, and writes their tables into docs/reference/solved-rules.md.
import { readFileSync, writeFileSync } from "node:fs";
import { prove } from "../src/explorer/certify.ts";
import { bounds } from "../src/index.ts";
import { Surd } from "../src/numbers/surd.ts";

const PAGE = "docs/reference/solved-rules.md";

const byAutomaton = [
  "wythoff",
  "wythoff value 1",
  "wythoff value 2",
  ...["1,2", "2,3", "3,5", "4,6", "5,8"].map(
    (leap) => `wythoff leap ${leap} leap ${leap.split(",").reverse()}`,
  ),
  "greedy",
  "greedy first 1",
];

const byTiles = [
  ...["1,2", "3,2", "3,4", "5,4"].map((leap) => `greedy leap ${leap}`),
  "wythoff value 3",
];

function automatonRow(rule: string): unknown[] {
  const { bytes, verdict } = prove({ kind: "rule", rule });
  const { upper, lower } = bounds(bytes);
  const spans = [upper, lower].map(({ low, high }) => {
    const [from, to] = [low, high].map(({ surd }) => Surd.fromTriple(surd));
    return `${from.decimal(6, "down")} to ${to.decimal(6, "up")}`;
  });
  return [`\`${rule}\``, verdict.facts.states, ...spans];
}

function tilesRow(rule: string): unknown[] {
  const { facts } = prove({ kind: "tiles", rule }).verdict;
  const spans = ["upper", "lower"].map(
    (side) => `${facts[`${side}Least`]}..${facts[`${side}Greatest`]}`,
  );
  return [`\`${rule}\``, facts.tiles, ...spans];
}

/** The page is written after each row, as one can take minutes. */
function rewrite(name: string, heading: string[], rules: string[], rowOf: typeof tilesRow): void {
  const rows: unknown[][] = [heading, heading.map(() => "---")];
  const marked = new RegExp(`<!-- ${name} -->.*?<!-- end -->`, "s");
  for (const rule of rules) {
    rows.push(rowOf(rule));
    const lines = rows.map((row) => `| ${row.join(" | ")} |`);
    const table = [`<!-- ${name} -->`, "", ...lines, "", "<!-- end -->"].join("\n");
    writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(marked, table));
  }
}

rewrite("tiles", ["Rule", "Tiles", "Upper offsets", "Lower offsets"], byTiles, tilesRow);
const constants = ["Rule", "States", "q(n) - n phi, upper", "q(n) - n/phi, lower"];
rewrite("automata", constants, byAutomaton, automatonRow);
