import { EventEmitter } from "node:events";
import { Readable } from "node:stream";
import { format } from "node:util";
import { vi } from "vitest";

/**
 * Runs checker/cli.ts in this process, where Stryker can mutate it, with a stand-in for `process`.
 * Every write to standard output fails with the code `writeError`, if that is given.
 */
export async function runInProcess(args, { input = [], isTTY = false, writeError } = {}) {
  const real = process;
  const result = { status: undefined, stdout: "", stderr: "" };
  const exited = Symbol("exited");
  let finish = null;
  const finished = new Promise((resolve) => {
    finish = (status) => resolve({ ...result, status });
  });

  const stdout = new EventEmitter();
  stdout.write = (text) => {
    if (writeError) stdout.emit("error", Object.assign(Error(writeError), { code: writeError }));
    else result.stdout += text;
  };
  const write = (text) => {
    result.stderr += text;
  };
  const events = new EventEmitter();
  const standIn = {
    stdin: Readable.from(input),
    stdout,
    stderr: { isTTY, write },
    on: (event, listener) => events.on(event, listener),
    exit(status) {
      finish(status);
      throw exited;
    },
    set exitCode(status) {
      if (status !== 3) finish(status);
    },
  };
  // As in Node, an error that nothing catches goes to the listener, or else ends with status 1.
  function onRejection(error) {
    try {
      if (error !== exited) events.emit("uncaughtException", error);
      finish(1);
    } catch {}
  }

  const argv = real.argv;
  real.argv = ["node", "queens-check", ...args];
  real.on("unhandledRejection", onRejection);
  const spy = vi.spyOn(console, "error").mockImplementation((...x) => write(`${format(...x)}\n`));
  const get = (_, key) => (key in standIn ? standIn : real)[key];
  vi.stubGlobal("process", new Proxy(standIn, { get }));
  try {
    vi.resetModules();
    await import("../../checker/cli.ts");
    return await finished;
  } finally {
    await new Promise(setImmediate); // Lets the rejection that `exit` caused arrive.
    vi.unstubAllGlobals();
    spy.mockRestore();
    real.off("unhandledRejection", onRejection);
    real.argv = argv;
  }
}
