import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The functions of a folder's AssemblyScript as JavaScript calls them, where an object is its address. */
function signaturesIn(folder: string): string[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".as.ts"));
  const text = files.map((file) => readFileSync(join(folder, file), "utf8")).join("");
  const types: Record<string, string> = { u64: "bigint", i64: "bigint", void: "void" };
  const signatures = text.match(/(?<=^export function )[^{]+/gm) ?? [];
  return signatures.map((it) => it.replace(/(?<=: )\w+/g, (type) => types[type] ?? "number"));
}

/** Compiles a WebAssembly kernel, and writes it as the module generated/NAME.ts that src/ imports, with its types. */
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
  const bytes = readFileSync(`generated/${name}.wasm`);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(bytes));
  const signatures = signaturesIn(dirname(source)).filter((signature) =>
    exported.some((it) => signature.startsWith(`${it.name}(`)),
  );
  writeFileSync(
    `generated/${name}.ts`,
    `export const ${name}Bytes: number[] = [${bytes.join()}];\n` +
      `export interface Functions {\n${signatures.join("\n")}\n}\n`,
  );
}
