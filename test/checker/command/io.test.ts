// Reading and writing, and the limits on size and memory.
import { truncateSync, writeFileSync } from "node:fs";
import { totalmem } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bad, check, file, folder, good, run, verified, version } from "./stand-in.ts";

test("the buffer for a file grows only once", () => {
  const large = file("large", { ...verified, statement: "S".repeat(2 ** 18) });
  const from = vi.spyOn(Buffer, "from");
  onTestFinished(() => from.mockRestore());
  expect(run([large]).status).toBe(0);
  expect(from.mock.calls.filter(([source]) => source instanceof ArrayBuffer)).toHaveLength(1);
});

test("a file over 64 MiB is declined from its first bytes, and a stream as soon as it is", () => {
  const huge = file("huge", 0);
  truncateSync(huge, 2 ** 26 + 1);
  const input = [...Array(2 ** 10 + 1).fill(Buffer.alloc(2 ** 16)), "read too far"];
  const from = vi.spyOn(Buffer, "from");
  onTestFinished(() => from.mockRestore());
  run([huge]);
  expect(from).not.toHaveBeenCalledWith(expect.any(ArrayBuffer));
  for (const name of [huge, "-"]) {
    const { status, stdout } = run(["--json", name], { input });
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toEqual({
      file: name,
      verdict: "declined",
      obligations: [],
      failure: { obligation: "limit", message: expect.stringContaining("67108864") },
      checkerVersion: version,
    });
  }
});

test("a file or stream that begins as tiles is read past 64 MiB, up to its own limit", () => {
  const head = Buffer.from("\x85\xa6format\xadgreedy-queens\xa4kind\xa5tiles", "latin1");
  const block = Buffer.concat([head], 2 ** 16);
  const path = join(folder, "tiles");
  writeFileSync(path, head);
  truncateSync(path, 2 ** 26 + 2 ** 16);
  for (const name of [path, "-"]) {
    check.mockReturnValueOnce(verified);
    expect(run([name], { input: Array(2 ** 10 + 1).fill(block) }).status).toBe(0);
    const [bytes] = check.mock.lastCall;
    expect([bytes.length, bytes.indexOf(head)]).toEqual([2 ** 26 + 2 ** 16, 0]);
  }
  truncateSync(path, 2 ** 30 + 2 ** 10 + 1);
  expect(run([path]).stdout).toMatch(/^DECLINED.*limit of 1073742848/s);
});

test("a closed pipe keeps the status, and any other failure to write exits 2", () => {
  expect(run([good, bad], { room: ["EPIPE", "EPIPE"] })).toMatchObject({ status: 1, stderr: "" });
  expect(run([good], { room: [20, "ENOSPC"] })).toMatchObject({
    status: 2,
    stderr: "queens-check: cannot write the output: ENOSPC\n",
  });
});

test("short writes, and streams that are not ready, are waited for and lose nothing", () => {
  const wait = vi.spyOn(Atomics, "wait");
  onTestFinished(() => wait.mockRestore());
  const bytes = Buffer.from(JSON.stringify(verified));
  const slowly = { input: ["EAGAIN", bytes], room: [1, "EAGAIN", 7] };
  expect(run(["-"], slowly)).toEqual(run(["-"], { input: [bytes] }));
  expect(wait).toHaveBeenCalledTimes(2);
});

test("a check that nearly fills the machine, or its container, is stopped at its next report", () => {
  const spies = [vi.spyOn(process.memoryUsage, "rss"), vi.spyOn(process, "constrainedMemory")];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  function reported(used, container) {
    spies[0].mockReturnValue(used);
    spies[1].mockReturnValue(container);
    run([good]);
    return () => check.mock.lastCall[1].onProgress({ stage: "s", done: 1 });
  }
  const MiB = 2 ** 20;
  expect(reported(90 * MiB, 100 * MiB)).not.toThrow();
  expect(reported(90 * MiB + 1, 100 * MiB)).toThrow(
    expect.objectContaining({
      verdict: "declined",
      obligation: "limit",
      message: expect.stringContaining("100 MiB"),
    }),
  );
  for (const unlimited of [0, undefined, 2 ** 64]) {
    expect(reported(90 * MiB, unlimited)).not.toThrow();
    expect(reported(totalmem(), unlimited)).toThrow("not enough memory");
  }
});
