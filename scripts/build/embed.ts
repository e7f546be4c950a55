import { readFileSync, writeFileSync } from "node:fs";
import { decode } from "../../checker/decode.ts";
import { check } from "../../checker/index.ts";
import { toAutomaton } from "../../src/certificate/automaton.ts";
import type { AutomatonCertificate } from "../../src/certificate/formats.ts";

/** Writes what the library must know of the shipped certificates without reading a file. */
export function embedShipped(): void {
  const lines = readFileSync("certificates/SHA256SUMS", "utf8").matchAll(
    /^(\w+) {2}(.+)\.msgpack$/gm,
  );
  const sums = Object.fromEntries([...lines].map(([, sum, name]) => [name, sum]));
  // `rowAt` trusts this automaton.
  const bytes = readFileSync("certificates/automaton.msgpack");
  const verdict = check(bytes, { kind: "automaton" });
  if (verdict.verdict !== "verified") {
    throw new Error(`certificates/automaton.msgpack is no proof: ${verdict.failure.message}`);
  }
  const { states } = decode(bytes) as AutomatonCertificate;
  writeFileSync(
    "generated/shipped.ts",
    `export const shippedSums: Record<string, string> = ${JSON.stringify(sums)};\n` +
      `export const shippedStates: string = '${JSON.stringify(toAutomaton(states))}';\n`,
  );
}
