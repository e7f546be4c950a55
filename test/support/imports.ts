import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { root } from "./run.ts";

/** Every [file, what it imports] in a folder, types and dynamic imports included. */
export function importsIn(folder) {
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
