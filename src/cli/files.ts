import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, rmSync, statSync } from "node:fs";
import { realpath, rename, rm, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import { shippedSums } from "../../generated/shipped.ts";
import { InputError } from "../errors.ts";

const MAX_FILE_MIB = 64;

type Chunk = string | Uint8Array;

/** Turns an error of the operating system into one that names the file. Others pass through. */
export function fileError(verb: "read" | "write", path: string, error: unknown): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  return cause ? new InputError(`cannot ${verb} ${path}: ${cause[1]}`) : error;
}

/** The bytes of a file, or of standard input for "-". */
export async function readBytes(path: string, mostMiB: number = MAX_FILE_MIB): Promise<Uint8Array> {
  const requireSize = (size: number): void => {
    if (size > mostMiB * 2 ** 20)
      throw new InputError(`${path} is over the limit of ${mostMiB} MiB`);
  };
  try {
    if (path !== "-") requireSize((await stat(path)).size);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      requireSize(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

export const shippedNames: string[] = Object.keys(shippedSums);

export function readShipped(name: string): Promise<Uint8Array> {
  const require = createRequire(import.meta.url);
  return readBytes(require.resolve(`greedy-queens/certificates/${name}.msgpack`));
}

/** A certificate by its path or, where no such file exists, by the name of a shipped one. */
export function readCertificate(name: string): Promise<Uint8Array> {
  const shipped =
    shippedNames.includes(name) && !statSync(name, { throwIfNoEntry: false })?.isFile();
  return shipped ? readShipped(name) : readBytes(name);
}

/** Writes a draft beside the target and renames it. A failure or an interrupt leaves no draft behind. */
async function replace(target: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${target}.${randomUUID().slice(0, 8)}.tmp`;
  const interrupted = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", interrupted).once("SIGTERM", interrupted);
  try {
    await write(draft);
    await rename(draft, target);
  } finally {
    await rm(draft).catch(() => {});
    process.off("SIGINT", interrupted).off("SIGTERM", interrupted);
  }
}

/** Writes to standard output for "-", and otherwise replaces the file atomically. */
export async function writeOutput(
  path: string,
  content: Chunk | Iterable<Chunk> | AsyncIterable<Chunk>,
): Promise<void> {
  const chunks = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  if (path === "-") {
    // Waiting for each chunk gives back-pressure, and lets its maker reuse the buffer.
    for await (const chunk of chunks)
      await new Promise((done) => process.stdout.write(chunk, done));
    return;
  }
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  const write = (file: string): Promise<void> =>
    pipeline(chunks, createWriteStream(file, { mode: existing?.mode, highWaterMark: 0 }));
  try {
    // A device or a pipe is written to, never replaced.
    await (existing && !existing.isFile() ? write(target) : replace(target, write));
  } catch (error) {
    throw fileError("write", path, error);
  }
}
