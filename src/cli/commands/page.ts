import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { pageTemplate } from "../../../generated/page.ts";
import { distinctName, type Embedded, fillPage } from "../../certificate/embedded.ts";
import type { Subject } from "../../certificate/subject.ts";
import { readProof } from "../../certificate/verified.ts";
import { InputError } from "../../errors.ts";
import { formatRule, type Rule } from "../../model/board/rule.ts";
import { tooLargeForPage } from "../../page/limits.ts";
import { openDestination } from "../destination.ts";
import { CERTIFICATE_HELP, readCertificate, readShipped, shippedNames } from "../files.ts";
import { about, option, type Subcommand } from "../options.ts";
import { printable, printMessage, showProgress } from "../output.ts";

/** The figures are drawn from the first certificate of each of these kinds. */
const NEEDED = { invariant: "window-12", automaton: "automaton" };

/** The page with the released certificates stays under this size. A larger one is only remarked on. */
const USUAL_MIB = 4;

function embed(file: string, bytes: Uint8Array): Embedded {
  const tooLarge = tooLargeForPage(bytes);
  if (tooLarge) throw new InputError(`${printable(file)}: ${tooLarge}`);
  const { certificate, writtenAs: kind } = about(file, () => readProof(bytes, "any", showProgress));
  // The page is for sending, so it does not tell where the file was kept.
  const name = file === "-" ? "standard input" : basename(file);
  const { window, start, rule } = certificate as Subject;
  const text = rule && kind !== "automaton" ? formatRule(rule as Rule) : undefined;
  return { name, kind, window, start, rule: text, packed: gzipSync(bytes).toString("base64") };
}

async function gather(files: Map<string, Uint8Array>): Promise<Embedded[]> {
  const certificates: Embedded[] = [];
  const add = (certificate: Embedded): void => {
    if (certificates.some(({ packed }) => packed === certificate.packed)) return;
    const taken = certificates.map(({ name }) => name);
    certificates.push({ ...certificate, name: distinctName(certificate.name, taken) });
  };
  for (const [file, bytes] of files) add(embed(file, bytes));
  for (const [kind, name] of Object.entries(NEEDED)) {
    if (certificates.some((certificate) => certificate.kind === kind)) continue;
    add(embed(name, await readShipped(name)));
    if (files.size > 0) {
      printMessage(`The figures need a certificate of kind ${kind}, so ${name} is added.`);
    }
  }
  if (files.size === 0) {
    for (const name of shippedNames) {
      // The page certifies rules by itself.
      const certificate = embed(name, await readShipped(name));
      if (certificate.kind !== "rule") add(certificate);
    }
  }
  return certificates;
}

async function run(files: string[], { output }: { output: string }): Promise<void> {
  if (/\.msgpack$/i.test(output)) {
    throw new InputError(
      `-o names the page to write, and ${printable(output)} looks like a certificate`,
    );
  }
  const given = new Map<string, Uint8Array>();
  for (const file of new Set(files)) given.set(file, await readCertificate(file));
  const destination = openDestination(output);
  const certificates = await gather(given);
  const page = fillPage(pageTemplate, certificates);
  await destination.write(page);
  if (!destination.isStandardOutput) {
    const names = certificates.map(({ name }) => name).join(", ");
    printMessage(printable(`Wrote ${output}, with ${names}.`));
    const { rule } = certificates[0];
    if (rule !== undefined) printMessage(`It opens on the game "${rule}".`);
  }
  const mebibytes = Buffer.byteLength(page) / 2 ** 20;
  if (mebibytes > USUAL_MIB) {
    printMessage(
      `These certificates make the page ${mebibytes.toFixed(1)} MiB, and slow to check.`,
    );
  }
}

export const command: Subcommand = {
  description: "write one offline HTML page that shows the proof and checks it in a browser",
  arguments: { "[FILE...]": `${CERTIFICATE_HELP} (default: the released ones)` },
  options: [
    option("-o, --output <FILE>", "where to write it, - for standard output").makeOptionMandatory(),
  ],
  examples: [
    "queens page -o proof.html",
    "queens page window-16.msgpack -o proof.html",
    "queens page maharaja -o game.html",
  ],
  run,
};
