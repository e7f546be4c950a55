// One job in a fresh process, and what its ending means.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { runLimited } from "./limits.ts";
import type { Event, Job, Step } from "./runner.ts";

export const MEMORY_MIB = 1024;
const RUNNER = "reports/mutants/runner.mjs";

export interface Trial {
  /** Only a test that says that it failed gives "killed". A runner that dies gives "error". */
  outcome: "killed" | "timeout" | "memory" | "survived" | "error";
  /** The step that failed or was stopped. */
  step?: Step;
  message?: string;
  events: Event[];
}

export function buildRunner(): void {
  const entryPoints = ["scripts/mutants/runner.ts"];
  buildSync({ entryPoints, outfile: RUNNER, bundle: true, format: "esm", platform: "node" });
}

/** `allowance` gives the seconds of processor time that a step may take. */
export async function trial(job: Job, allowance: (step: Step) => number): Promise<Trial> {
  const events: Event[] = [];
  const limits = { bytes: MEMORY_MIB * 2 ** 20, seconds: 5 };
  const TMPDIR = mkdtempSync(join(tmpdir(), "mutant-"));
  const { stop, status, stderr } = await runLimited(
    ["--single-threaded-gc", `--max-old-space-size=${2 * MEMORY_MIB}`, RUNNER],
    { input: JSON.stringify(job), env: { PATH: process.env.PATH, TMPDIR } },
    limits,
    (line) => {
      if (!line.endsWith("}")) return; // Cut short by a kill.
      const event: Event = JSON.parse(line);
      events.push(event);
      if (event.type === "begin") limits.seconds = event.seconds + allowance(event.step);
    },
  );
  rmSync(TMPDIR, { recursive: true });

  const last = events.at(-1);
  if (last?.type === "begin") {
    // V8 aborts if an array or a table outgrows the largest that it can hold.
    const isTooLarge = /heap out of memory|Fatal JavaScript invalid size/.test(stderr);
    const outcome = stop ?? (isTooLarge ? "memory" : undefined);
    if (outcome) return { outcome, step: last.step, events };
  }
  if (status === 0 && last?.type === "end") return { outcome: "survived", events };
  if (status === 0 && last?.type === "fail") {
    return { outcome: "killed", step: last.step, message: last.message, events };
  }
  return {
    outcome: "error",
    message: `the runner ended with ${stop ?? status}: ${stderr}`,
    events,
  };
}
