// Every file is read here, and all of standard output is written here.
import { closeSync, fstatSync, openSync, readSync, writeSync } from "node:fs";
import { limitFileSize } from "../size.ts";
import { allocate } from "../verdict.ts";

/** Ends the command with status 2: wrong usage, or output that cannot be written. */
export class Stop extends Error {}

/** The whole file, or standard input for "-". It stops as soon as that is known to be too large. */
export function read(file: string): Buffer {
  const descriptor = file === "-" ? 0 : openSync(file, "r");
  try {
    // A stream's size is given as 0, so its buffer doubles. A file's grows once.
    const expected = fstatSync(descriptor).size;
    let buffer = Buffer.alloc(2 ** 16);
    let size = 0;
    while (true) {
      const length = whenReady(() => readSync(descriptor, buffer.subarray(size)));
      if (length === 0) return buffer.subarray(0, size);
      size += length;
      limitFileSize(buffer, size);
      if (size < buffer.length) continue;
      limitFileSize(buffer, expected);
      const larger = Buffer.from(allocate(Math.max(2 * size, expected + 1)).buffer);
      buffer.copy(larger);
      buffer = larger;
    }
  } finally {
    if (file !== "-") closeSync(descriptor);
  }
}

/** Writes all of the text, or stops. Node's own stream loses the rest of a short write to a file. */
export function write(text: string): void {
  let rest = Buffer.from(text);
  try {
    while (rest.length > 0) rest = rest.subarray(whenReady(() => writeSync(1, rest)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // When the reader has gone, the remaining files are still judged, for the exit status.
    if (code !== "EPIPE") throw new Stop(`cannot write the output: ${message}`);
  }
}

/** Waits for a pipe or terminal that another program has made non-blocking. */
function whenReady(transfer: () => number): number {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}
