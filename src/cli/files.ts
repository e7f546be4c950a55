import { createReadStream, fstatSync, type Stats, statSync } from "node:fs";
import { createRequire } from "node:module";
import { shippedSums } from "../../generated/shipped.ts";
import { InputError } from "../errors.ts";
import { fileError } from "./output.ts";

const MAX_FILE_MIB = 64;

/** The files that this command has read, and so must not write to. */
export const inputs: Stats[] = [];

/** The bytes of a file, or of standard input for "-". */
export async function readBytes(path: string, mostMiB: number = MAX_FILE_MIB): Promise<Uint8Array> {
  const requireSize = (size: number): void => {
    if (size > mostMiB * 2 ** 20)
      throw new InputError(`${path} is over the limit of ${mostMiB} MiB`);
  };
  try {
    const stats = path === "-" ? fstatSync(0) : statSync(path);
    if (stats.isDirectory()) throw new InputError(`cannot read ${path}: it is a directory`);
    if (stats.isFile()) inputs.push(stats);
    requireSize(stats.size);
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
