import { type BuildOptions, build } from "esbuild";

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
  });
  const packages = Object.keys(metafile?.inputs ?? {}).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  return { text: outputFiles?.[0].text ?? "", packages };
}
