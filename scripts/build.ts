// Writes generated/, which src/ imports, and then dist/, which the package ships.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { bundle } from "./build/bundle.ts";
import { embedShipped } from "./build/embed.ts";
import { compileKernel } from "./build/kernel.ts";
import { licences } from "./build/licences.ts";
import { buildPage } from "./build/page.ts";

rmSync("dist", { recursive: true, force: true });
mkdirSync("generated", { recursive: true });
embedShipped();
compileKernel();
const page = await buildPage();

// Commander is CommonJS, and asks for Node's modules by `require`.
const banner = {
  js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
};
const node = { platform: "node", outdir: "dist" } as const;
const bundles = [
  await bundle({ ...node, entryPoints: { "queens-check": "checker/cli.ts" } }),
  await bundle({ ...node, entryPoints: { queens: "src/cli/main.ts" }, splitting: true, banner }),
  await bundle({ ...node, entryPoints: { index: "src/index.ts", checker: "checker/index.ts" } }),
];
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences([...page, ...bundles]));

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "scripts/build/tsconfig.json"], {
  stdio: "inherit",
});
