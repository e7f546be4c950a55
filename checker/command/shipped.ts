// Advice for a file that is not there. No verdict rests on it.
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** `queens` takes the name of a shipped certificate; this does not. Never throws. */
export function hintOnName(file: string, error: unknown): string | undefined {
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") return undefined;
  try {
    // This code is one folder deep in the package as built, and two deep as source.
    const here = dirname(fileURLToPath(import.meta.url));
    const folder = join(here, basename(here) === "command" ? "../.." : "..", "certificates");
    const name = `${basename(file, ".msgpack")}.msgpack`;
    return readdirSync(folder).includes(name)
      ? `give a path: the shipped certificate of that name is ${join(folder, name)}`
      : `the shipped certificates are in ${folder}`;
  } catch {
    return undefined;
  }
}
