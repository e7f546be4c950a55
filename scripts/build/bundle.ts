import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { type BuildOptions, build, type Plugin } from "esbuild";

/**
 * Stands ajv's own output for the schemas in for checker/validators.ts, which would compile them at
 * every start. No proof rests on the schemas.
 */
const precompiledSchemas: Plugin = {
  name: "precompiled schemas",
  setup(bundler) {
    bundler.onLoad({ filter: /checker[\\/]validators\.ts$/ }, () => {
      const ajv = new Ajv2020({ strict: true, code: { source: true, esm: true } });
      const kinds = readdirSync("schemas").map((file) => file.replace(".schema.json", ""));
      for (const kind of kinds) {
        ajv.addSchema(JSON.parse(readFileSync(`schemas/${kind}.schema.json`, "utf8")), kind);
      }
      const names = Object.fromEntries(kinds.map((kind, i) => [`kind${i}`, kind]));
      const entries = kinds.map((kind, i) => `${JSON.stringify(kind)}: kind${i}`);
      const lookUp = `export const validator = (kind) => ({ ${entries.join(", ")} })[kind];`;
      return { contents: `${standalone.default(ajv, names)}\n${lookUp}`, loader: "js" };
    });
  },
};

/** The folders of the packages that have gone into any bundle so far. */
export const bundledPackages = new Set<string>();

/** Bundles with esbuild, and returns the text of the output if `write` is false. */
export async function bundle(options: BuildOptions): Promise<string> {
  const { metafile, outputFiles } = await build({
    bundle: true,
    format: "esm",
    target: "es2023",
    logLevel: "warning",
    metafile: true,
    ...options,
    plugins: [precompiledSchemas, ...(options.plugins ?? [])],
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input);
    if (folder) bundledPackages.add(folder[0]);
  }
  return outputFiles?.[0].text ?? "";
}

/** The licences of the packages bundled so far. */
export function licences(): string {
  const texts = [...bundledPackages].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : license}`;
  });
  return texts.join("\n\n");
}
