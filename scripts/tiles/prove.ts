// Finds a tile certificate and has each checker verify it, every step in a process of its own.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { totalmem } from "node:os";
import { fileURLToPath } from "node:url";

export interface Claim {
  rule: string;
  /** Of the whole file. */
  sha256: string;
  /** The GiB that the search may take. */
  memory: number;
}

const inProject = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const FIND: string[] = [
  process.execPath,
  "--import",
  import.meta.resolve("tsx"),
  inProject("scripts/tiles/find.ts"),
];
const CHECK = [process.execPath, inProject("dist/queens-check.js")];
const VERIFY = inProject("lean/.lake/build/bin/queens-verify");

/** The step's exit status. One that was killed, as for want of memory, has proved nothing. */
function step(title: string, [program, ...args]: string[]): number {
  console.log(`\n${title}`);
  const begun = performance.now();
  const { status, signal, error } = spawnSync(program, args, { stdio: "inherit" });
  if (status === null) console.error(`It did not finish: ${error?.message ?? signal}.`);
  else console.log(`That took ${Math.round((performance.now() - begun) / 1000)} s.`);
  return status ?? 2;
}

/** The exit status: 0 only if every checker that is built has verified the pinned file and rule. */
export function proveByTiles({ rule, sha256, memory }: Claim, file: string): number {
  if (
    existsSync(file) &&
    createHash("sha256").update(readFileSync(file)).digest("hex") === sha256
  ) {
    console.log(`${file} is there already, with the pinned SHA-256.`);
  } else if (totalmem() < memory * 2 ** 30) {
    console.error(`The search needs ${memory} GiB of memory, which is more than this machine has.`);
    return 2;
  } else {
    const found = step(`Finding the tiles of "${rule}"`, [...FIND, rule, String(memory), file]);
    if (found !== 0) return found;
  }
  const pins = ["--kind", "tiles", "--expect", `rule=${rule}`, "--expect", `sha256=${sha256}`];
  const checked = step("Checking them with queens-check", [...CHECK, ...pins, file]);
  if (checked !== 0) return checked;
  if (existsSync(VERIFY)) {
    return step("Checking them with queens-verify, which is proved sound", [VERIFY, ...pins, file]);
  }
  console.log(
    "\nThe checker that is proved sound is not built. To have its verdict too, install Lean and run\n" +
      `  (cd lean && lake build) && lean/.lake/build/bin/queens-verify ${file}`,
  );
  return 0;
}
