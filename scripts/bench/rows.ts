import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rowAt } from "../../src/index.ts";
import type { Engine } from "../../src/sequence/rows/engines.ts";
import { rows } from "../../src/sequence/rows/rows.ts";
import { env, type Figure, median, timeCommand } from "./measure.ts";

const ROUNDS = 7;
const ROWS = 100_000_000;
/** As in board.c, and near the size of the engines' own buffers. */
const BUFFER_ROWS = 2048;
const CALLERS_ROWS = 32768;

/** Does ROWS rows, and returns the seconds that they took. */
type Job = () => number | Promise<number>;

function timed(work: () => unknown): Job {
  return async () => {
    const begun = performance.now();
    await work();
    return (performance.now() - begun) / 1000;
  };
}

function requireLastRow(row: bigint | undefined): void {
  if (row !== rowAt(BigInt(ROWS - 1))) throw new Error(`a job ended on the wrong row, ${row}`);
}

function baseline(program: string): number {
  const [seconds, row] = execFileSync(program, [String(ROWS)], { encoding: "utf8" }).split(" ");
  requireLastRow(BigInt(row));
  return Number(seconds);
}

function ownBuffer(engine: Engine): void {
  let last: ArrayLike<bigint> = [];
  for (const batch of rows({ count: ROWS, engine }).views()) last = batch;
  requireLastRow(last[last.length - 1]);
}

function callersBuffer(engine: Engine): void {
  const buffer = new BigUint64Array(CALLERS_ROWS);
  let last = 0;
  for (const filled of rows({ count: ROWS, engine }).batches(buffer)) last = filled;
  requireLastRow(buffer[last - 1]);
}

/** Filling with one repeated byte is the C library's memset, the fastest store there is. */
function constant(): void {
  const bytes = new Uint8Array(8 * BUFFER_ROWS);
  for (let done = 0; done < ROWS; done += BUFFER_ROWS) bytes.fill(1);
}

async function textToPipe(): Promise<void> {
  const line = `set -o pipefail; "$0" dist/queens.js rows --count ${ROWS} | cat > /dev/null`;
  const shell = spawn("bash", ["-c", line, process.execPath], { env, stdio: "inherit" });
  const [status] = await once(shell, "exit");
  if (status !== 0) throw new Error(`queens rows exited with ${status}`);
}

/** The jobs take turns, so that each meets the same machine. The first round only warms up. */
async function nanosecondsPerRow(jobs: Job[], rounds: number): Promise<number[]> {
  const samples: number[][] = jobs.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [i, job] of jobs.entries()) samples[i].push(((await job()) * 1e9) / ROWS);
  }
  return samples.map((times) => median(times.slice(1)));
}

async function* fills(program: string): AsyncGenerator<Figure> {
  const targets = { automaton: "8 times the baseline", chain: "1.5 times the baseline" };
  const fast = (["automaton", "chain"] as const).flatMap((engine) => [
    {
      job: `\`${engine}\`, filling its reused buffer, by \`views\``,
      work: () => ownBuffer(engine),
      engine,
    },
    {
      job: `\`${engine}\`, copied on to a caller's ${CALLERS_ROWS} rows by \`batches\``,
      work: () => callersBuffer(engine),
      engine,
    },
  ]);
  const jobs = [() => baseline(program), timed(constant), ...fast.map(({ work }) => timed(work))];
  const [base, floor, ...times] = await nanosecondsPerRow(jobs, ROUNDS);
  yield { job: "baseline: the board algorithm in C", measured: `${base.toFixed(2)} ns a row` };
  yield { job: "filling the buffer with a constant", measured: `${floor.toFixed(3)} ns a row` };
  for (const [i, { job, engine }] of fast.entries()) {
    const measured =
      `${times[i].toFixed(2)} ns a row: ${(base / times[i]).toFixed(1)} times as fast as the ` +
      `baseline, ${(times[i] / floor).toFixed(1)} times the constant's time`;
    yield { job, measured, target: targets[engine] };
  }
}

export async function* figures(): AsyncGenerator<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "queens-bench-"));
  try {
    const program = join(folder, "board");
    execFileSync("cc", ["-O3", "-march=native", "scripts/bench/board.c", "-o", program]);
    yield* fills(program);
  } finally {
    rmSync(folder, { recursive: true });
  }
  const [text] = await nanosecondsPerRow([timed(textToPipe)], 3);
  const job = "`queens rows --count 1e8` to a pipe, the whole command";
  yield { job, measured: `${text.toFixed(1)} ns a row`, target: "40 ns a row" };
  for (const engine of ["automaton", "chain"]) {
    yield timeCommand(`queens rows --count 1e8 --engine ${engine} --checksum`, 1);
    yield timeCommand(`queens rows --count 1e10 --engine ${engine} --checksum`, 1, "under 100 MiB");
  }
  for (const sequence of ["A275895", "A275887", "A002251"]) {
    yield timeCommand(`queens oeis ${sequence} --count 1e6`, 3, "a few seconds");
  }
}
