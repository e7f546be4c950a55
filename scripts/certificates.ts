// Regenerates the released certificates and SHA256SUMS, in certificates/ or the folder given.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256Hex } from "../src/certificate/verified.ts";
import { type CertifyOptions, certify } from "../src/certify.ts";

const reproducible: Record<string, CertifyOptions> = {
  automaton: { kind: "automaton" },
  "window-12": { window: 12 },
  "window-13": { window: 13 },
  "window-40": { window: 40 },
};

const folder = process.argv[2] ?? "certificates";
for (const [name, options] of Object.entries(reproducible)) {
  writeFileSync(join(folder, `${name}.msgpack`), certify(options));
}

const sums = Object.keys(reproducible).map((name) => {
  return `${sha256Hex(readFileSync(join(folder, `${name}.msgpack`)))}  ${name}.msgpack\n`;
});
writeFileSync(join(folder, "SHA256SUMS"), sums.join(""));
process.stdout.write(sums.join(""));
