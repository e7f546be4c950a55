// Reads files and prints verdicts. `check` alone judges a proof: here a verdict can only get worse.
import { createHash } from "node:crypto";
import manifest from "../../package.json" with { type: "json" };
import { check, type Progress, type Verdict } from "../index.ts";
import { type Pin, unmet } from "../options.ts";
import { Failure } from "../verdict.ts";
import { HELP, type Request, readArguments } from "./arguments.ts";
import { read, Stop, write } from "./io.ts";
import { watchMemory } from "./memory.ts";
import { hintOnName } from "./shipped.ts";
import { describe, type FileVerdict, printable, progressMeter } from "./text.ts";

/** Returns the exit status. */
export function main(args: string[]): number {
  try {
    return run(readArguments(args), args.length === 1);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(`queens-check: ${printable(error.message)}`);
    return 2;
  }
}

function run(request: Request, isAlone: boolean): number {
  if (request.help || request.version) {
    // Among other arguments either may be a file's name, which must not pass a gate.
    if (request.version && !isAlone) throw new Stop("--version takes no other argument");
    write(`${request.help ? HELP : manifest.version}\n`);
    return isAlone ? 0 : 2;
  }
  if (request.files.length === 0) throw new Stop("no file given; see queens-check --help");

  const verdicts = request.files.map((file) => {
    const result = { ...judge(file, request), checkerVersion: manifest.version };
    const lines = request.json ? [JSON.stringify(result)] : describe(result);
    write(`${lines.map(printable).join("\n")}\n`);
    return result.verdict;
  });
  if (verdicts.every((verdict) => verdict === "verified")) return 0;
  return verdicts.includes("rejected") ? 1 : 2;
}

function judge(file: string, { kind, pins }: Request): FileVerdict {
  let bytes: Buffer;
  try {
    bytes = read(file);
  } catch (error) {
    const obligation = error instanceof Failure ? error.obligation : "read";
    const failure = { obligation, message: (error as Error).message };
    return { file, verdict: "declined", obligations: [], failure, hint: hintOnName(file, error) };
  }
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const meter = progressMeter();
  const checkMemory = watchMemory();
  const onProgress = (progress: Progress): void => {
    checkMemory();
    meter.show(progress);
  };
  const verdict = check(bytes, { kind, onProgress });
  meter.clear();
  const hint = verdict.verdict === "verified" ? undefined : verdict.failure.hint;
  return { file, sha256, ...pinned(verdict, sha256, pins), hint };
}

/** A pin on the command line is text, so it is compared with the fact as text. */
function pinned(verdict: Verdict, sha256: string, pins: Pin[]): Verdict {
  if (verdict.verdict !== "verified") return verdict;
  const texts = Object.entries(verdict.facts).map(([name, fact]) => [name, String(fact)]);
  const message = unmet(pins, verdict.kind, { ...Object.fromEntries(texts), sha256 });
  if (!message) return verdict;
  const { kind, obligations } = verdict;
  return { verdict: "rejected", kind, obligations, failure: { obligation: "expect", message } };
}
