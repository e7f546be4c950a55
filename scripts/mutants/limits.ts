// Runs one process under limits of memory and time. Linux only: it reads /proc.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

export interface Limits {
  /** Resident memory of every sort, of the process and its descendants together. */
  bytes: number;
  /** Their processor time, so that a busy machine causes no time-out. May be raised meanwhile. */
  seconds: number;
}

export interface Ending {
  stop?: "memory" | "timeout";
  status: number | string;
  stderr: string;
}

/** A process that only sleeps uses no processor time. It is stopped after so many looks in a row. */
const IDLE_LOOKS = 200;
const LOOK_MS = 50;

function usage(pid: string): { parent: string; bytes: number; seconds: number } | undefined {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
    const ticks = stat.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    const kib = Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0);
    return { parent: stat[1], bytes: 1024 * kib, seconds: ticks / 100 };
  } catch {
    return undefined; // It has just ended.
  }
}

/** Runs Node with `input` as its standard input, and passes on each line of its descriptor 3. */
export async function runLimited(
  args: string[],
  { input, env }: { input: string; env?: NodeJS.ProcessEnv },
  limits: Limits,
  onLine: (line: string) => void,
): Promise<Ending> {
  const strangers = new Set(readdirSync("/proc"));
  // It dies if this process does, and leaves no core dump.
  const guards = ["--pdeathsig", "KILL", "prlimit", "--core=0", process.execPath];
  const child = spawn("setpriv", [...guards, ...args], {
    env,
    stdio: ["pipe", "ignore", "pipe", "pipe"],
  });
  await once(child, "spawn");
  const ending: Ending = { status: 0, stderr: "" };
  child.stdin?.on("error", () => {}).end(input); // If it ends unread, its status says why.
  child.stderr?.on("data", (text) => {
    ending.stderr = (ending.stderr + text).slice(0, 4000);
  });
  createInterface(child.stdio[3] as Readable).on("line", onLine);

  const family = new Set([String(child.pid)]);
  const killFamily = (): void => {
    for (const pid of family) {
      try {
        process.kill(Number(pid), "SIGKILL");
      } catch {} // It has just ended.
    }
  };
  let [idleLooks, secondsBefore] = [0, 0];
  const timer = setInterval(() => {
    let [bytes, seconds] = [0, 0];
    for (const pid of new Set([...family, ...readdirSync("/proc")])) {
      const used = strangers.has(pid) && !family.has(pid) ? undefined : usage(pid);
      if (used && (family.has(pid) || family.has(used.parent))) {
        family.add(pid);
        bytes += used.bytes;
        seconds += used.seconds;
      } else {
        family.delete(pid);
        strangers.add(pid);
      }
    }
    idleLooks = seconds === secondsBefore ? idleLooks + 1 : 0;
    secondsBefore = seconds;
    if (bytes > limits.bytes) ending.stop ??= "memory";
    if (seconds > limits.seconds || idleLooks > IDLE_LOOKS) ending.stop ??= "timeout";
    if (ending.stop) killFamily();
  }, LOOK_MS);
  child.on("exit", () => {
    family.delete(String(child.pid));
    killFamily();
  });
  const [code, signal] = await once(child, "close");
  clearInterval(timer);
  return { ...ending, status: code ?? signal };
}
