import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The environment of a child process. Extra certificate authorities only slow Node's start. */
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function runner(command) {
  return (args, options = {}) => {
    const script = join(root, "dist", `${command}.js`);
    const spawning = { cwd: root, env, maxBuffer: 2 ** 28, ...options };
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], spawning);
    return { status, stdout: String(stdout), stderr: String(stderr), bytes: stdout };
  };
}

/** The built commands. Options are those of spawnSync, such as `cwd` and `input`. */
export const queens = runner("queens");
export const queensCheck = runner("queens-check");

/** A new folder that is removed after the running test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "queens-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function shipped(name) {
  return new Uint8Array(readFileSync(join(root, "certificates", `${name}.msgpack`)));
}
