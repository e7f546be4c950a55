import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Compiles the WebAssembly kernel of the row engines, and writes it as a module that src/ imports. */
export function compileKernel(): void {
  const asc = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");
  // In a process of its own, tsx does not transform the compiler's 13 MB. The compiler is itself
  // WebAssembly, and runs too briefly to repay optimizing; without source maps it restarts itself.
  const node = ["--liftoff-only", "--enable-source-maps"];
  const flags = "-O3 --enable simd --runtime stub --importMemory --noExportMemory --use abort=";
  const files = ["src/sequence/rows/kernel/index.as.ts", "--outFile", "generated/kernel.wasm"];
  execFileSync(process.execPath, [...node, asc, ...files, ...flags.split(" ")], {
    stdio: "inherit",
  });
  const bytes = readFileSync("generated/kernel.wasm").join();
  writeFileSync("generated/kernel.ts", `export const kernelBytes: number[] = [${bytes}];\n`);
}
