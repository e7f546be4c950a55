// Prints the tables of docs/performance.md. Name some suites to run only those.
import { cpus } from "node:os";
import type { Figure } from "./bench/measure.ts";

/** Each has a module of its name in bench/, which exports `figures`. */
const suites = ["proofs", "rows", "neighbours", "page"];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`there is no suite "${unknown}"; choose from ${suites.join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : suites) {
  const suite: { figures(): AsyncIterable<Figure> } = await import(`./bench/${name}.ts`);
  console.log(`\n## ${name}\n\n| Job | Measured | Target |\n|---|---|---|`);
  for await (const { job, measured, target } of suite.figures()) {
    console.log(`| ${job} | ${measured} | ${target ?? ""} |`);
  }
}
