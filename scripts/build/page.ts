import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { CERTIFICATES_SLOT } from "../../src/certificate/embedded.ts";
import { type Bundle, bundle } from "./bundle.ts";
import { licences } from "./licences.ts";

const browser = {
  platform: "browser",
  format: "iife",
  minify: true,
  write: false,
  legalComments: "none",
  // The page's policy forbids generated code, which the other build of msgpackr tries out.
  alias: { "msgpackr/pack": "msgpackr/index-no-eval" },
} as const;

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Writes generated/page.ts, the whole page but for its certificates, and returns its bundles. */
export async function buildPage(): Promise<Bundle[]> {
  const worker = await bundle({ ...browser, entryPoints: ["src/page/workers/worker.ts"] });
  const main = await bundle({
    ...browser,
    entryPoints: ["src/page/main.ts"],
    define: { WORKER_SOURCE: JSON.stringify(worker.text) },
  });
  const script = main.text;
  if (/<!--|<\/script/i.test(script)) throw new Error("the page's script cannot stand in HTML");
  const { text: style } = await bundle({ ...browser, entryPoints: ["src/page/style/index.css"] });
  const policy = [
    "default-src 'none'",
    // The search for tiles compiles its WebAssembly, which this allows. It allows no eval of JavaScript.
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const notices = `greedy-queens\n\n${readFileSync("LICENSE", "utf8")}\n\n${licences([worker, main])}`;
  const text = readdirSync("src/page/text")
    .filter((file) => file.endsWith(".html"))
    .sort()
    .map((file) => readFileSync(`src/page/text/${file}`, "utf8"))
    .join("")
    .replace("<!--licences-->", () => notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Greedy queens: see the proof and check it</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<main>
${text}</main>
${CERTIFICATES_SLOT}
<script>${script}</script>
</body>
</html>
`;
  writeFileSync(
    "generated/page.ts",
    `export const pageTemplate: string = ${JSON.stringify(page)};\n`,
  );
  return [worker, main];
}
