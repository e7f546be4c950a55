// Lists a part's mutants, and compiles its tests and all that they import, once for all mutants.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { hoistMocks } from "@vitest/mocker/node";
import { transformSync } from "esbuild";
import { moduleRunnerTransform, parseAst } from "vite";
import { type Mutant, quote } from "./equivalents.ts";

/** Code in the form that vitest runs, by path. */
export interface Program {
  plain: Record<string, string>;
  /** The part's own files, with a switch for each mutant and a mark where each is reached. */
  switched: Record<string, string>;
}

export interface Placed extends Mutant {
  /** The number of its switch. */
  id: number;
  line: number;
}

async function compile(path: string, source: string): Promise<{ code: string; uses: string[] }> {
  const { code } = transformSync(source.replace(/^#!.*/, ""), {
    loader: "ts",
    target: "node20",
    sourcefile: path,
  });
  const hoisted = hoistMocks(code, path, parseAst)?.code ?? code;
  const result = await moduleRunnerTransform(hoisted, null, path, hoisted);
  if (!result) throw new Error(`${path} does not compile`);
  const imports = [...(result.deps ?? []), ...(result.dynamicDeps ?? [])];
  const uses = imports.filter((name) => name.endsWith(".ts"));
  return { code: result.code, uses: uses.map((name) => join(dirname(path), name)) };
}

export async function prepare(files: string[], tests: string[]): Promise<[Program, Placed[]]> {
  const program: Program = { plain: {}, switched: {} };
  const paths = new Set([...files, ...tests]);
  for (const path of paths) {
    const { code, uses } = await compile(path, readFileSync(path, "utf8"));
    program.plain[path] = code;
    for (const used of uses) paths.add(used);
  }

  const silent = new Proxy({}, { get: () => () => false });
  const instrumenter = new Instrumenter(silent as ConstructorParameters<typeof Instrumenter>[0]);
  const instrumented = await instrumenter.instrument(
    files.map((name) => ({ name, content: readFileSync(name, "utf8"), mutate: true })),
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  for (const { name, content } of instrumented.files) {
    program.switched[name] = (await compile(name, content)).code;
  }
  const mutants = instrumented.mutants.map(({ id, fileName: file, location, replacement }) => {
    const quoted = quote(readFileSync(file, "utf8"), location, replacement);
    return { id: Number(id), line: location.start.line, file, ...quoted };
  });
  return [program, mutants];
}
