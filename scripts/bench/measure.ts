import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One line of a table. */
export interface Figure {
  job: string;
  measured: string | string[];
}

export interface Cost {
  seconds: number;
  mebibytes: number;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Extra certificate authorities slow Node's start, and no job needs them. */
export const env: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const folder = mkdtempSync(join(tmpdir(), "queens-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A path in a folder that lasts as long as the benchmark. */
export function scratch(name: string): string {
  return join(folder, name);
}

/** Runs the jobs in turns, so that each meets the same machine, and gives each one's results. */
export function inTurns<T>(jobs: (() => T)[], rounds: number): T[][] {
  const all = Array.from({ length: rounds }, () => jobs.map((job) => job()));
  return jobs.map((_, i) => all.map((round) => round[i]));
}

/** The wall time and peak memory of one run of a program. Its output goes to /dev/null. */
export function costOf(program: string[], exitCode = 0): Cost {
  const begun = performance.now();
  const { status, stderr, error } = spawnSync("time", ["--format", "%M", ...program], {
    env,
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - begun) / 1000;
  if (error) throw new Error(`cannot run GNU time: ${error.message}`);
  if (status !== exitCode) throw new Error(`${program.join(" ")} exited with ${status}: ${stderr}`);
  return { seconds, mebibytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

export function formatCosts(costs: Cost[]): string {
  const seconds = median(costs.map((cost) => cost.seconds));
  const mebibytes = median(costs.map((cost) => cost.mebibytes));
  return `${seconds.toFixed(seconds < 1 ? 3 : 2)} s, ${mebibytes.toFixed(0)} MiB`;
}

/**
 * A command as the package in `root` installs it, such as "queens bounds window-12". Double quotes
 * hold words together, and `certify` writes to scratch("certificate").
 */
export function programOf(line: string, root = "."): string[] {
  const [command, ...args] = Array.from(line.matchAll(/"(.*?)"|\S+/g), (it) => it[1] ?? it[0]);
  const output = args[0] === "certify" ? ["-o", scratch("certificate")] : [];
  return [process.execPath, join(root, "dist", `${command}.js`), ...args, ...output];
}

export function timeProgram(job: string, program: string[], runs: number, exitCode = 0): Figure {
  const costs = Array.from({ length: runs }, () => costOf(program, exitCode));
  return { job, measured: formatCosts(costs) };
}

export function timeCommand(line: string, runs: number, exitCode = 0): Figure {
  return timeProgram(`\`${line}\``, programOf(line), runs, exitCode);
}

/** The seconds that some work takes in this process. */
export function secondsOf(work: () => unknown): number {
  const begun = performance.now();
  work();
  return (performance.now() - begun) / 1000;
}

export function medianSeconds(work: () => unknown, runs: number): number {
  return median(Array.from({ length: runs }, () => secondsOf(work)));
}
