import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

/** Compiles the WebAssembly kernel of the row engines, and writes it as a module that src/ imports. */
export async function compileKernel(): Promise<void> {
  let binary: Uint8Array = new Uint8Array();
  const flags = "-O3 --enable simd --runtime stub --importMemory --noExportMemory --use abort=";
  const { error, stderr } = await asc.main(
    ["src/generator/kernel/index.as.ts", "--outFile", "kernel.wasm", ...flags.split(" ")],
    {
      writeFile(_, contents) {
        binary = contents as Uint8Array;
      },
    },
  );
  if (error) throw new Error(`the kernel does not compile:\n${stderr}`);
  writeFileSync("generated/kernel.ts", `export const kernelBytes: number[] = [${binary}];\n`);
}
