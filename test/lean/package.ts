// The Lake package in lean/, which `npm run test:lean` has built.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/run.ts";

export const folder = join(root, "lean");
export const executable = join(folder, ".lake/build/bin/queens-verify");

/** Throws if the program is not there: without Lean these tests fail, and never skip. */
export function run(program, args, options = {}) {
  const spawning = { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28, ...options };
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, spawning);
  if (error) throw error;
  return { status: status ?? signal, stdout, stderr };
}

export const queensVerify = (args, options) => run(executable, args, options);
export const lake = (args, options) => run("lake", args, { cwd: folder, ...options });

export const fileOf = (module) => `${module.replaceAll(".", "/")}.lean`;
export const textOf = (module) => readFileSync(join(folder, fileOf(module)), "utf8");

export const modules = [
  ...readdirSync(folder),
  ...readdirSync(join(folder, "GreedyQueens"), { recursive: true }).map((f) => `GreedyQueens/${f}`),
]
  .filter((file) => file.endsWith(".lean"))
  .map((file) => file.slice(0, -".lean".length).replaceAll("/", "."));

/** A module's text without comments. */
export const codeOf = (module) =>
  textOf(module).replace(/"(?:[^"\\]|\\.)*"|\/-.*?-\/|--[^\n]*/gs, (found) =>
    found.startsWith('"') ? found : " ",
  );

/** The modules that one imports, directly or not, itself included. */
export function closureOf(module) {
  const found = new Set([module]);
  for (const name of found) {
    if (!modules.includes(name)) continue;
    for (const [, next] of codeOf(name).matchAll(/\bimport\s+(\S+)/g)) found.add(next);
  }
  return [...found];
}
