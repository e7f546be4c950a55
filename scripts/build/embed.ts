import { readFileSync, writeFileSync } from "node:fs";
import { decode } from "../../checker/decode.ts";
import { check } from "../../checker/index.ts";
import { asRule, toSolution } from "../../src/certificate/automaton.ts";
import type { AutomatonCertificate, RuleCertificate } from "../../src/certificate/formats.ts";

/** The library trusts what is embedded, so the checker must verify it now. */
function verified(name: string, kind: string): unknown {
  const bytes = readFileSync(`certificates/${name}.msgpack`);
  const verdict = check(bytes, { kind });
  if (verdict.verdict === "verified") return decode(bytes);
  throw new Error(`certificates/${name}.msgpack is no proof: ${verdict.failure.message}`);
}

/** Writes what the library must know of the shipped certificates without reading a file. */
export function embedShipped(): void {
  const lines = readFileSync("certificates/SHA256SUMS", "utf8").matchAll(
    /^(\w+) {2}(.+)\.msgpack$/gm,
  );
  const sums = Object.fromEntries([...lines].map(([, sum, name]) => [name, sum]));
  const queens = toSolution(asRule(verified("automaton", "automaton") as AutomatonCertificate));
  const maharaja = toSolution(verified("maharaja", "rule") as RuleCertificate);
  const wythoff = toSolution(verified("wythoff-value-1", "rule") as RuleCertificate);
  writeFileSync(
    "generated/shipped.ts",
    `export const shippedSums: Record<string, string> = ${JSON.stringify(sums)};\n` +
      `export const shippedStates: string = '${JSON.stringify(queens.layers[0])}';\n` +
      `export const wythoffStates: string = '${JSON.stringify(wythoff.layers[0])}';\n` +
      `export const maharajaSolution: string = '${JSON.stringify(maharaja)}';\n`,
  );
}
