// The n-queens search on every core. Each thread runs this same module.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { countSolutions, type Job, jobsFor, runJob } from "../games/n-queens/count.ts";
import type { OnProgress } from "../progress.ts";

const ROLE = "n-queens search";

/** A smaller board is done before a thread could start. */
const LEAST_THREADED = 14;

if (workerData === ROLE) {
  parentPort?.on("message", (job: Job) => parentPort?.postMessage(runJob(job)));
}

export async function countOnAllCores(n: number, onProgress: OnProgress): Promise<bigint> {
  if (n < LEAST_THREADED) return countSolutions(n);
  const jobs = jobsFor(n);
  const total = jobs.length;
  let [count, done] = [0n, 0];

  async function work(): Promise<void> {
    const worker = new Worker(new URL(import.meta.url), { workerData: ROLE });
    for (let job = jobs.pop(); job; job = jobs.pop()) {
      worker.postMessage(job);
      const [found] = await once(worker, "message");
      count += found;
      done++;
      onProgress({ stage: `placing ${n} queens`, done, total });
    }
    await worker.terminate();
  }

  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return count;
}
