// A system may grant memory that it lacks, and then kill the process that uses it.
import { totalmem } from "node:os";
import { decline } from "../verdict.ts";

/** Declines the file once this process fills nine tenths of the machine, or of its container. */
export function watchMemory(): () => void {
  const most = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return () => {
    if (process.memoryUsage.rss() <= 0.9 * most) return;
    const mib = Math.floor(most / 2 ** 20);
    decline("limit", `there is not enough memory to check this file: only ${mib} MiB`);
  };
}
