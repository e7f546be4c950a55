import type { Input, JobName } from "./jobs.ts";
import type { Reply } from "./worker.ts";

/** The bundle of worker.ts, which the build puts here. */
declare const WORKER_SOURCE: string;

let workerUrl: string | undefined;

/**
 * One worker, with at most one job. A new job ends the worker of an unfinished one, so nothing is
 * ever heard from a job but the latest.
 */
export class Lane {
  private worker?: Worker;
  private busy = false;

  start<Name extends JobName>(name: Name, input: Input<Name>, hear: (reply: Reply) => void): void {
    this.stop();
    workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = this.worker ?? new Worker(workerUrl);
    this.worker = worker;
    this.busy = true;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (this.worker !== worker) return;
      this.busy = "progress" in data;
      hear(data);
    };
    worker.onerror = ({ message }) => {
      if (this.worker !== worker) return;
      this.stop();
      hear({ error: message ?? "this browser did not start the worker" });
    };
    worker.postMessage({ name, input });
  }

  /** Abandons the job, if there is one. */
  stop(): void {
    if (!this.busy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }
}
