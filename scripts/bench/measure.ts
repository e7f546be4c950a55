import { spawnSync } from "node:child_process";

/** One line of the benchmark's table. */
export interface Figure {
  job: string;
  measured: string;
  target?: string;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Extra certificate authorities slow Node's start, and no job needs them. */
export const env: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const reportPeak =
  'data:text/javascript,import { writeSync } from "node:fs"; import { isMainThread } from "node:worker_threads";' +
  'if (isMainThread) process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));';

/** The median wall time and peak memory of Node run with these arguments. Its output is dropped. */
export function timeNode(
  args: string[],
  runs: number,
  exitCode = 0,
): { seconds: number; mebibytes: number } {
  const samples = Array.from({ length: runs }, () => {
    const begun = performance.now();
    const { status, output } = spawnSync(process.execPath, ["--import", reportPeak, ...args], {
      env,
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    });
    if (status !== exitCode)
      throw new Error(`${args.join(" ")} exited with ${status}: ${output[2]}`);
    return { seconds: (performance.now() - begun) / 1000, mebibytes: Number(output[3]) / 1024 };
  });
  return {
    seconds: median(samples.map(({ seconds }) => seconds)),
    mebibytes: median(samples.map(({ mebibytes }) => mebibytes)),
  };
}

/** Times a whole command as the package installs it, such as "queens bounds window-12". */
export function timeCommand(
  line: string,
  runs: number,
  target?: string,
  exitCode = 0,
): Figure & { seconds: number } {
  const [command, ...args] = line.split(" ");
  const { seconds, mebibytes } = timeNode([`dist/${command}.js`, ...args], runs, exitCode);
  const measured = `${seconds.toFixed(2)} s, ${mebibytes.toFixed(0)} MiB`;
  return { job: `\`${line}\``, measured, target, seconds };
}
