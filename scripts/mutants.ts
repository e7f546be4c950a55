// Mutation testing of the checker, with Stryker.
//
//   npm run mutants -- [PART...] [--survivors]
//
// Each part mutates its own files of checker/ and runs its own quick tests. The run fails unless
// the mutants that no test catches are exactly those in the part's equivalent-mutants.json.
// --survivors tries again only what survived the last run, and files that have changed since.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";
import { compare, type Equivalent, type Mutant, quote } from "./mutants/equivalents.ts";

type Result = Awaited<ReturnType<Stryker["runMutationTest"]>>[number];
type Options = ConstructorParameters<typeof Stryker>[0];

/** What a run leaves for --survivors: each file's text, and the ranges of its survivors. */
type LastRun = Record<string, { text: string; ranges: string[] }>;

/** Each part's folder, under both checker/ and test/checker/. */
const folders: Record<string, string> = {
  core: "",
  command: "command/",
  invariant: "invariant/",
  rule: "rule/",
  "n-queens-constant": "n-queens-constant/",
};

function filesIn(folder: string, pattern: RegExp): string[] {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  return names.sort().map((name) => folder + name);
}

function readJson<T>(path: string, otherwise: T): T {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : otherwise;
}

function runStryker(part: string, mutate: string[], tests: string[]): Promise<Result[]> {
  process.env.MUTANT_TESTS = JSON.stringify(tests);
  const options = {
    mutate,
    plugins: ["@stryker-mutator/vitest-runner"],
    testRunner: "vitest",
    vitest: { configFile: "scripts/mutants/vitest.config.ts", related: false },
    testRunnerNodeArgs: ["--max-old-space-size=2048"],
    concurrency: 1,
    // A time-out counts as caught, so a busy machine must not cause one.
    timeoutMS: 30_000,
    timeoutFactor: 5,
    dryRunTimeoutMinutes: 30,
    disableTypeChecks: false,
    tempDirName: `.stryker-tmp/${part}`,
    ignorePatterns: ["/.stryker-tmp", "/reports"],
    cleanTempDir: "always",
    reporters: ["progress", "json"],
    jsonReporter: { fileName: `reports/mutants/${part}.json` },
  };
  return new Stryker(options as Options).runMutationTest();
}

async function passes(part: string, onlySurvivors: boolean): Promise<boolean> {
  const files = filesIn(`checker/${folders[part]}`, /\.ts$/);
  const tests = filesIn(`test/checker/${folders[part]}`, /(?<!\.slow)\.test\.ts$/);
  const listPath = `test/checker/${folders[part]}equivalent-mutants.json`;
  const lastPath = `reports/mutants/${part}.survivors.json`;

  const last = onlySurvivors ? readJson<LastRun>(lastPath, {}) : {};
  const run: LastRun = {};
  for (const file of files) run[file] = { text: readFileSync(file, "utf8"), ranges: [] };
  const mutate = files.flatMap((file) =>
    last[file]?.text === run[file].text ? last[file].ranges : [file],
  );
  const results = mutate.length > 0 ? await runStryker(part, mutate, tests) : [];

  const counts: Record<string, number> = {};
  const survivors: Mutant[] = [];
  for (const { fileName, location, replacement = "", status } of results) {
    counts[status] = (counts[status] ?? 0) + 1;
    if (["Killed", "Timeout", "RuntimeError"].includes(status)) continue;
    const file = relative(".", fileName).replaceAll("\\", "/");
    const { start, end } = location;
    run[file].ranges.push(
      `${file}:${start.line}:${start.column - 1}-${end.line}:${end.column - 1}`,
    );
    survivors.push({ file, ...quote(run[file].text, location, replacement) });
  }
  mkdirSync("reports/mutants", { recursive: true });
  writeFileSync(lastPath, JSON.stringify(run));

  const { unlisted, stale } = compare(survivors, readJson<Equivalent[]>(listPath, []));
  for (const [entries, heading] of [
    [unlisted, `Not caught, and not proved equivalent in ${listPath}:`],
    [stale, `In ${listPath}, but not a survivor:`],
  ] as const) {
    if (entries.length > 0) console.log(heading, JSON.stringify(entries, null, 2));
  }
  const tally = Object.entries(counts).map(([status, count]) => `${count} ${status}`);
  console.log(`${part}: ${results.length} mutants (${tally.join(", ")})`);
  console.log(`${part}: ${unlisted.length} unlisted survivors, ${stale.length} stale entries`);
  return unlisted.length + stale.length === 0;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { survivors: { type: "boolean", default: false } },
});
const parts = positionals.length > 0 ? positionals : Object.keys(folders);
if (!parts.every((part) => Object.hasOwn(folders, part))) {
  console.error(`mutants: the parts are ${Object.keys(folders).join(", ")}`);
  process.exit(2);
}
let failed = false;
for (const part of parts) if (!(await passes(part, values.survivors))) failed = true;
process.exit(failed ? 1 : 0);
