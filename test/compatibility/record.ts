// Writes answers.json from a built checkout of the release: tsx test/compatibility/record.ts FOLDER
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { callAnswer, calls, commandAnswer, commands } from "./questions.ts";

const root = resolve(process.argv[2]);
const library = await import(join(root, "dist/index.js"));
const cwd = mkdtempSync(join(tmpdir(), "queens-"));
symlinkSync(join(root, "certificates"), join(cwd, "certificates"));
for (const name of ["queens", "queens-check"]) {
  symlinkSync(join(root, "dist", `${name}.js`), join(cwd, name));
}
const env = { ...process.env, PATH: `${cwd}${delimiter}${process.env.PATH}` };
const answers = [
  ...Object.keys(calls).map((name) => [name, callAnswer(name, library, root)]),
  ...commands.map((line) => [line, commandAnswer(line, { cwd, env, encoding: "utf8" })]),
];
rmSync(cwd, { recursive: true });
const lines = answers.map((entry) => entry.map((part) => JSON.stringify(part)).join(": "));
writeFileSync(new URL("answers.json", import.meta.url), `{\n${lines.join(",\n")}\n}\n`);
