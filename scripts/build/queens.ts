// The command `queens`: its entry, a bundle for each subcommand, and one for what they must share.
// Node takes a millisecond to load even a tiny module, so this starts sooner than split chunks do.
import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { type Bundle, bundle } from "./bundle.ts";

const COMMANDS = "src/cli/commands";
/** As src/cli/common.ts exports them. */
const COMMON = ["commander", resolve("src/errors.ts"), resolve("src/cli/output.ts")];

/** Leaves out of a bundle the modules that have one of their own. */
const apart: Plugin = {
  name: "apart",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
      const module = path.startsWith(".") ? resolve(resolveDir, path) : path;
      if (COMMON.includes(module)) return { path: "./queens.common.js", external: true };
      if (kind !== "dynamic-import" || !module.startsWith(resolve(COMMANDS))) return undefined;
      return { path: `./queens.${basename(module, ".ts")}.js`, external: true };
    });
  },
};

export async function bundleQueens(): Promise<Bundle[]> {
  const node = { platform: "node", outdir: "dist" } as const;
  // Commander is CommonJS, and asks for Node's modules by `require`.
  const banner = {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  };
  const entryPoints: Record<string, string> = { queens: "src/cli/main.ts" };
  for (const file of readdirSync(COMMANDS).filter((name) => name.endsWith(".ts"))) {
    entryPoints[`queens.${basename(file, ".ts")}`] = `${COMMANDS}/${file}`;
  }
  return [
    await bundle({ ...node, entryPoints: { "queens.common": "src/cli/common.ts" }, banner }),
    await bundle({ ...node, entryPoints, plugins: [apart] }),
  ];
}
