import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Compiles a WebAssembly kernel, and writes it as the module generated/NAME.ts that src/ imports. */
export function compileKernel(name: string, source: string): void {
  const asc = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");
  // In a process of its own, tsx does not transform the compiler's 13 MB. The compiler is itself
  // WebAssembly, and runs too briefly to repay optimizing; without source maps it restarts itself.
  const node = ["--liftoff-only", "--enable-source-maps"];
  const flags = "-O3 --enable simd --runtime stub --importMemory --noExportMemory --use abort=";
  const files = [source, "--outFile", `generated/${name}.wasm`];
  execFileSync(process.execPath, [...node, asc, ...files, ...flags.split(" ")], {
    stdio: "inherit",
  });
  const bytes = readFileSync(`generated/${name}.wasm`).join();
  writeFileSync(`generated/${name}.ts`, `export const ${name}Bytes: number[] = [${bytes}];\n`);
}
