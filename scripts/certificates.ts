// Regenerates the released certificates and SHA256SUMS, in certificates/ or the folder given.
// The n-queens solver works in doubles, whose last bits may differ between machines, so its
// released certificate is kept, unless it is missing or --solve is given.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { sha256Hex } from "../src/certificate/verified.ts";
import { certify } from "../src/index.ts";

const { values, positionals } = parseArgs({
  options: { solve: { type: "boolean" } },
  allowPositionals: true,
});
const folder = positionals[0] ?? "certificates";
const released = new URL("../certificates/n-queens-constant.msgpack", import.meta.url);

const certificates: Record<string, Uint8Array> = {
  automaton: certify({ kind: "automaton" }),
  maharaja: certify({ rule: "wythoff leap 1,2 leap 2,1" }),
  "n-queens-constant":
    values.solve || !existsSync(released)
      ? certify({ kind: "n-queens-constant" })
      : readFileSync(released),
  tiles: certify({ kind: "tiles", rule: "greedy" }),
  "window-12": certify({ window: 12 }),
  "window-13": certify({ window: 13 }),
  "window-40": certify({ window: 40 }),
  "wythoff-value-1": certify({ rule: "wythoff value 1" }),
};

let sums = "";
for (const [name, bytes] of Object.entries(certificates)) {
  writeFileSync(join(folder, `${name}.msgpack`), bytes);
  sums += `${sha256Hex(bytes)}  ${name}.msgpack\n`;
}
writeFileSync(join(folder, "SHA256SUMS"), sums);
process.stdout.write(sums);
