import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { root } from "./support/run.ts";

/** Every [file, what it imports] in a folder, types and dynamic imports included. */
function importsIn(folder) {
  const files = readdirSync(join(root, folder), { recursive: true }).filter((file) =>
    file.endsWith(".ts"),
  );
  return files.flatMap((name) => {
    const file = posix.join(folder, name.replaceAll("\\", "/"));
    const { importedFiles } = ts.preProcessFile(readFileSync(join(root, file), "utf8"), true, true);
    return importedFiles.map(({ fileName }) => [
      file,
      fileName.startsWith(".") ? posix.join(file, "..", fileName) : fileName,
    ]);
  });
}

const [checker, src] = [importsIn("checker"), importsIn("src")];

test("checker/ imports only itself, the schemas, msgpackr and ajv, and Node in its command alone", () => {
  const outside = checker.filter(([, target]) => !/^(checker|schemas)\//.test(target));
  expect(outside.filter(([, target]) => !target.startsWith("node:"))).toEqual([
    ["checker/decode.ts", "msgpackr/index-no-eval"],
    ["checker/validators.ts", "ajv/dist/2020.js"],
  ]);
  const node = outside.filter(([, target]) => target.startsWith("node:"));
  expect(new Set(node.map(([file]) => file))).toEqual(new Set(["checker/cli.ts"]));
});

test("src/ reaches only the checker's check and decode", async () => {
  const reached = new Set(
    src.map(([, target]) => target).filter((target) => target.startsWith("checker/")),
  );
  expect(reached).toEqual(new Set(["checker/index.ts", "checker/decode.ts"]));
  expect(Object.keys(await import("../checker/index.ts"))).toEqual(["check"]);
  expect(Object.keys(await import("../checker/decode.ts"))).toEqual(["decode"]);
});

test("within src/, only cli/ uses Node", () => {
  const users = src
    .filter(([, target]) => target.startsWith("node:"))
    .map(([file]) => file.split("/")[1]);
  expect(new Set(users)).toEqual(new Set(["cli"]));
});
