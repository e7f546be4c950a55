// The entry point of every worker. It is given one job at a time.
import { QueensError } from "../../errors.ts";
import type { OnProgress, Progress } from "../../progress.ts";
import { type JobName, jobs } from "./jobs.ts";
import { type Order, obey } from "./pause.ts";

export type Reply = { progress: Progress } | { output: unknown } | { error: string };

const PROGRESS_MILLISECONDS = 80;

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = async ({ data }: MessageEvent<{ name: JobName; input: unknown } | Order>) => {
  if (typeof data === "string") return obey(data);
  let due = 0;
  const onProgress: OnProgress = (progress) => {
    if (performance.now() < due) return;
    due = performance.now() + PROGRESS_MILLISECONDS;
    reply({ progress });
  };
  const job = jobs[data.name] as (input: unknown, onProgress: OnProgress) => unknown;
  try {
    reply({ output: await job(data.input, onProgress) });
  } catch (error) {
    reply({ error: error instanceof QueensError ? error.message : `this is a bug: ${error}` });
  }
};
