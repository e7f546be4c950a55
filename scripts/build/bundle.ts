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

export interface Bundle {
  /** The output, if `write` is false. */
  text: string;
  /** The folders of the packages that went into it. */
  packages: string[];
}

export async function bundle(options: BuildOptions): Promise<Bundle> {
  const { metafile, outputFiles } = await build({
    bundle: true,
    format: "esm",
    target: "es2023",
    logLevel: "warning",
    metafile: true,
    ...options,
    plugins: [precompiledSchemas, ...(options.plugins ?? [])],
  });
  const packages = Object.keys(metafile?.inputs ?? {}).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  return { text: outputFiles?.[0].text ?? "", packages };
}
