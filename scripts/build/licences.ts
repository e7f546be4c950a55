import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Bundle } from "./bundle.ts";

/**
 * The licences of the packages in some bundles, and of all that those depend on: a package's own
 * build may hold its dependencies, which the bundler then never sees.
 */
export function licences(bundles: Bundle[]): string {
  const folders = new Set(bundles.flatMap(({ packages }) => packages));
  const notices: string[] = [];
  for (const folder of folders) {
    const manifest = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    for (const name of Object.keys(manifest.dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`;
      folders.add(existsSync(nested) ? nested : `node_modules/${name}`);
    }
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(`${folder}/${file}`, "utf8") : manifest.license;
    notices.push(`${manifest.name} ${manifest.version}\n\n${text}`);
  }
  return notices.sort().join("\n\n");
}
