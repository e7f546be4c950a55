// Guesses at what went wrong and what to do, made once a file has failed. No verdict rests on them.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the patterns match binary files.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Verdict } from "../index.ts";

/** How a file begins, read as Latin-1, and what to say of it. The first match counts. */
const beginnings: [RegExp, string][] = [
  [/^$/, "the file is empty: see whether the step that writes or fetches it failed"],
  [/^version https:\/\/git-lfs/, "this looks like a Git LFS pointer: run `git lfs pull`"],
  [/^\x1f\x8b/, "this looks like gzip: unpack it with `gunzip`"],
  [/^(PK\x03\x04|\xfd7zXZ|BZh|\(\xb5\/\xfd|.{257}ustar)/s, "this looks like an archive: unpack it"],
  [
    /^(\xff\xfe|\xef\xbf\xbd|\xc2\x88)/,
    "this looks like a file that was converted as text, as by PowerShell's >: copy it as binary",
  ],
  [
    /^(\xef\xbb\xbf)?\s*</,
    "this looks like HTML or XML, such as an error page: fetch the raw file, with `curl --fail -L`",
  ],
  [
    /^(\xef\xbb\xbf)?\s*\{\s*"memory"/,
    "this looks like the paper's graph file: convert it with `queens import FILE --from history`",
  ],
  [
    /^(\xef\xbb\xbf)?\s*[[{]/,
    "this looks like JSON: if it is a certificate, convert it with `queens import FILE --from json`",
  ],
  [/^[\s!-~]{8}/, "this looks like text, and a certificate is binary: open it to see what it says"],
  [
    /^(\xd4r.|\xde\0)..format/s,
    "this looks like msgpackr's work: give it { useRecords: false, variableMapSize: true }",
  ],
];

export function hintOnBytes(bytes: Buffer, verdict: Verdict): string | undefined {
  if (verdict.verdict === "verified" || verdict.failure.obligation !== "encoding") return undefined;
  const head = bytes.toString("latin1", 0, 512);
  const known = beginnings.find(([pattern]) => pattern.test(head));
  if (known) return known[1];
  if (verdict.failure.message.endsWith("ends early")) {
    return "the file looks cut short: fetch or write it again";
  }
  return (
    "if your own program wrote this, see docs/format.md for its library's options, " +
    "or write JSON and convert it with `queens import FILE --from json`"
  );
}

/** For a file that is not there. `queens` takes the name of a shipped certificate; this does not. */
export function hintOnName(file: string, error: unknown): string | undefined {
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") return undefined;
  // This code is one folder deep in the package as built, and two deep as source.
  const here = dirname(fileURLToPath(import.meta.url));
  const folder = join(here, basename(here) === "command" ? "../.." : "..", "certificates");
  if (!existsSync(folder)) return undefined;
  const name = `${basename(file, ".msgpack")}.msgpack`;
  return readdirSync(folder).includes(name)
    ? `give a path: the shipped certificate of that name is ${join(folder, name)}`
    : `the shipped certificates are in ${folder}`;
}
