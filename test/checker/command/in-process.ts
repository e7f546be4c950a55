// Runs the command in this process, where a mutant can stand in for it.
import { format } from "node:util";
import { vi } from "vitest";
import { main } from "../../../checker/command/main.ts";

/** Stand-ins for standard input and output, and the files that are open. */
const streams = vi.hoisted(() => ({ read: null, write: null, open: new Set() }));

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return {
    ...fs,
    fstatSync: (descriptor) => (descriptor === 0 ? { size: 0 } : fs.fstatSync(descriptor)),
    readSync: (descriptor, buffer) =>
      descriptor === 0 ? streams.read(buffer) : fs.readSync(descriptor, buffer),
    writeSync: (_, bytes) => streams.write(bytes),
    openSync(...args) {
      const descriptor = fs.openSync(...args);
      streams.open.add(descriptor);
      return descriptor;
    },
    closeSync(descriptor) {
      if (!streams.open.delete(descriptor)) throw new Error("closed what it had not opened");
      fs.closeSync(descriptor);
    },
  };
});

function fail(code) {
  throw Object.assign(new Error(code), { code });
}

/**
 * Each read of standard input gets the next item of `input`, and each write takes as many bytes as
 * the next item of `room` says, or all. An item that is a string is the code of an error.
 */
export function run(args, { input = [], room = [], isTTY = false } = {}) {
  const [reads, writes, written] = [[...input], [...room], []];
  let stderr = "";
  streams.read = (buffer) => {
    const next = reads.shift() ?? Buffer.alloc(0);
    return typeof next === "string" ? fail(next) : next.copy(buffer);
  };
  streams.write = (bytes) => {
    const next = writes.shift() ?? bytes.length;
    if (typeof next === "string") fail(next);
    if (bytes.length === 0) fail("an empty write");
    written.push(bytes.subarray(0, next));
    return next;
  };
  const write = (text) => {
    stderr += text;
  };
  const spies = [
    vi.spyOn(console, "error").mockImplementation((...parts) => write(`${format(...parts)}\n`)),
    vi.spyOn(process, "stderr", "get").mockReturnValue({ isTTY, write }),
  ];
  try {
    const status = main(args);
    if (streams.open.size > 0) throw new Error("a file was left open");
    return { status, stdout: String(Buffer.concat(written)), stderr };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
