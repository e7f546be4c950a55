// The five main jobs, in turns with another commit if one is given.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  costOf,
  env,
  type Figure,
  formatCosts,
  inTurns,
  median,
  programOf,
  scratch,
} from "./measure.ts";

const COMMANDS: [string, number][] = [
  ["queens-check certificates/window-12.msgpack", 15],
  ["queens certify --window 12", 15],
  ["queens certify --window 40", 7],
  ["queens rows --count 1e9 --format u64", 5],
];

const LOOP_ROWS = 20_000_000;

/** Checks a commit out and builds it, with the dependencies that it locks. */
function build(commit: string): string {
  const [root, archive] = [scratch("rival"), scratch("rival.tar")];
  mkdirSync(root);
  execFileSync("git", ["archive", "--output", archive, commit], { stdio: "pipe" });
  execFileSync("tar", ["-xf", archive, "-C", root]);
  const quietly = { cwd: root, stdio: "pipe" } as const;
  execFileSync("npm", ["ci", "--ignore-scripts", "--prefer-offline", "--no-audit"], quietly);
  execFileSync("npm", ["run", "build"], quietly);
  return root;
}

/** Nanoseconds for each row of a loop in a new process, once the library is loaded. */
function timeLoop(root: string): number {
  const program = `
    import { rowAt, rows } from ${JSON.stringify(pathToFileURL(resolve(root, "dist/index.js")))};
    const begun = performance.now();
    let last;
    for (const y of rows({ count: ${LOOP_ROWS} })) last = y;
    console.log((performance.now() - begun) * 1e6 / ${LOOP_ROWS});
    if (last !== rowAt(${LOOP_ROWS - 1}n)) throw new Error("the loop ended on the wrong row");`;
  const args = ["--input-type", "module", "--eval", program];
  return Number(execFileSync(process.execPath, args, { env, encoding: "utf8" }));
}

function ratio([ours, theirs]: number[][]): string[] {
  return theirs ? [(median(theirs) / median(ours)).toFixed(2)] : [];
}

export function headings(against?: string): string[] {
  return against ? ["Measured", `Commit ${against}`, "Times as fast"] : ["Measured"];
}

export async function* figures(against?: string): AsyncGenerator<Figure> {
  const roots = against ? [".", build(against)] : ["."];
  for (const [line, rounds] of COMMANDS) {
    const costs = inTurns(
      roots.map((root) => () => costOf(programOf(line, root))),
      rounds,
    );
    const seconds = costs.map((runs) => runs.map((cost) => cost.seconds));
    yield { job: `\`${line}\``, measured: [...costs.map(formatCosts), ...ratio(seconds)] };
  }
  const times = inTurns(
    roots.map((root) => () => timeLoop(root)),
    5,
  );
  yield {
    job: "`for (const y of rows({ count }))`",
    measured: [...times.map((runs) => `${median(runs).toFixed(1)} ns a row`), ...ratio(times)],
  };
}
