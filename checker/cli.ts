#!/usr/bin/env node
// The command `queens-check`. It reads files and prints verdicts; `check` alone judges a proof.
import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { Failure, limitFileSize, type Progress, type Verdict } from "./verdict.ts";

const HELP = `Usage: queens-check [--kind KIND] [--json] FILE...

Checks greedy-queens certificates, and prints for each a verdict and the statement proved.
The FILE - is standard input.

Options:
  --kind KIND  reject a certificate of any other kind
  --json       print one line of JSON per file
  -h, --help   print this help

Exit status:
  0  VERIFIED: every file is a valid proof
  1  REJECTED: some file is not
  2  DECLINED: some file is unreadable, over a limit, or of an unknown kind or version; wrong usage
  3  a bug in the checker

Example:
  queens-check --kind invariant certificates/window-12.msgpack`;

type FileVerdict = { file: string; sha256?: string } & Verdict;

async function main(): Promise<number> {
  const { values, positionals: files } = parseCommandLine();
  if (values.help) {
    process.stdout.write(`${HELP}\n`);
    // Among other arguments it may be a file's name, which must not pass a gate.
    return process.argv.length === 3 ? 0 : 2;
  }
  const [kind, ...moreKinds] = values.kind ?? [];
  if (moreKinds.length > 0) stop("--kind can be given only once");
  if (files.length === 0) stop("no file given; see queens-check --help");
  if (files.indexOf("-") !== files.lastIndexOf("-")) stop("standard input can be read only once");

  const verdicts: string[] = [];
  for (const file of files) {
    const result = await judge(file, kind);
    const lines = values.json ? [JSON.stringify(result)] : describe(result);
    process.stdout.write(`${lines.map(printable).join("\n")}\n`);
    verdicts.push(result.verdict);
  }
  if (verdicts.every((verdict) => verdict === "verified")) return 0;
  return verdicts.includes("rejected") ? 1 : 2;
}

function parseCommandLine(): {
  values: { kind?: string[]; json?: boolean; help?: boolean };
  positionals: string[];
} {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        kind: { type: "string", multiple: true },
        json: { type: "boolean" },
        help: { type: "boolean", short: "h" },
      },
    });
  } catch (error) {
    stop((error as Error).message);
  }
}

async function judge(file: string, kind?: string): Promise<FileVerdict> {
  // Loaded here, so that a broken installation exits with 3 and is not taken for a rejection.
  const { check } = await import("./index.ts");
  let bytes: Uint8Array;
  try {
    bytes = await read(file);
  } catch (error) {
    const obligation = error instanceof Failure ? error.obligation : "read";
    const failure = { obligation, message: (error as Error).message };
    return { file, verdict: "declined", obligations: [], failure };
  }
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const meter = progressMeter();
  const verdict = check(bytes, { kind, onProgress: meter.show });
  meter.clear();
  return { file, sha256, ...verdict };
}

async function read(file: string): Promise<Uint8Array> {
  if (file !== "-") limitFileSize(statSync(file).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    limitFileSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A line on standard error, if that is a terminal, once the work has taken a second. */
function progressMeter(): { show: (progress: Progress) => void; clear: () => void } {
  const eraseLine = "\r\x1b[K";
  let due = performance.now() + 1000;
  let shown = false;
  return {
    show({ stage, done, total }: Progress): void {
      if (performance.now() < due || !process.stderr.isTTY) return;
      process.stderr.write(`${eraseLine}${stage}: ${done}${total ? ` of ${total}` : ""}`);
      due = performance.now() + 100;
      shown = true;
    },
    clear(): void {
      if (shown) process.stderr.write(eraseLine);
    },
  };
}

/** The verdict line, and indented lines of detail. */
function describe(result: FileVerdict): string[] {
  const rows: [string, string | number | undefined][] = [
    ["sha256", result.sha256],
    ["kind", result.kind],
    ["passed", result.obligations.join(", ") || undefined],
  ];
  if (result.verdict === "verified") {
    for (const [name, fact] of Object.entries(result.facts)) {
      rows.push([name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`), fact]);
    }
    rows.push(["proved", result.statement]);
    for (const item of result.trusted) rows.push(["on trust", item]);
  } else {
    const label = result.verdict === "rejected" ? "failed" : "reason";
    rows.push([label, `${result.failure.obligation}: ${result.failure.message}`]);
  }
  const shown = rows.filter(([, value]) => value !== undefined);
  const width = Math.max(...shown.map(([label]) => label.length));
  return [
    `${result.verdict.toUpperCase()} ${result.file}`,
    ...shown.map(([label, value]) => `  ${label.padEnd(width)}  ${value}`),
  ];
}

/** Escapes, as JSON does, whatever could begin a new line or steer a terminal. */
function printable(line: string): string {
  const escapeUnit = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return line.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (found) => found.split("").map(escapeUnit).join(""));
}

function stop(message: string): never {
  console.error(`queens-check: ${printable(message)}`);
  process.exit(2);
}

process.on("uncaughtException", (error) => {
  console.error("queens-check: a bug, not a verdict:", error);
  process.exit(3);
});

// When the reader has gone, the remaining files are still judged, for the exit status.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") stop(`cannot write the output: ${error.message}`);
});

// The status is that of a bug until main has returned another.
process.exitCode = 3;
main().then((status) => {
  process.exitCode = status;
});
