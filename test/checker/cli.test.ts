// The entry point alone. command/ has the tests of what it starts.
import { afterEach, expect, test, vi } from "vitest";

const main = vi.hoisted(() => vi.fn());
vi.mock("../../checker/command/main.ts", () => ({ main }));
afterEach(() => vi.unstubAllGlobals());

test("the status is 3 until main returns another, and 3 after an error that nothing catches", async () => {
  const listeners = {};
  const standIn = Object.create(process, {
    argv: { value: ["node", "queens-check", "a", "b"] },
    exitCode: { value: undefined, writable: true },
    exit: { value: vi.fn() },
    on: { value: (event, listener) => Object.assign(listeners, { [event]: listener }) },
  });
  main.mockReturnValue(1);
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.stubGlobal("process", standIn);
  await import("../../checker/cli.ts");
  await vi.dynamicImportSettled();
  expect(main).toHaveBeenCalledWith(["a", "b"]);
  expect(standIn.exitCode).toBe(3);
  expect(standIn.exit).toHaveBeenLastCalledWith(1);

  listeners.uncaughtException("broken");
  expect(error).toHaveBeenCalledWith("queens-check: a bug, not a verdict:", "broken");
  expect(standIn.exit).toHaveBeenCalledWith(3);
});
