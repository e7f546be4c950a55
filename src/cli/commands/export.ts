import { unchecked } from "../../certificate/subject.ts";
import { readVerified } from "../../certificate/verified.ts";
import { InputError } from "../../errors.ts";
import {
  EXPORT_FORMATS,
  type ExportOptions,
  exportCertificate,
  exportWalnutFiles,
} from "../../exchange/export.ts";
import { openDestination } from "../destination.ts";
import { CERTIFICATE_HELP, readCertificate } from "../files.ts";
import { about, choiceOption, countOption, option, type Subcommand } from "../options.ts";
import { printable, printMessage, showProgress } from "../output.ts";
import { type Convert, writeRuleForWalnut, writeTheoryForWalnut } from "../walnut.ts";

function warnIfNoProof(file: string, bytes: Uint8Array): void {
  try {
    readVerified(bytes, "any", showProgress);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printMessage(`warning: ${printable(file)}: ${error.message}`);
  }
}

async function run(
  file: string,
  { output, ...options }: ExportOptions & { output: string },
): Promise<void> {
  const bytes = await readCertificate(file);
  const convert: Convert = (to) =>
    about(file, () => exportCertificate(bytes, { ...options, to, onProgress: showProgress }));
  if (options.to === "walnut" && unchecked(bytes).kind !== "theory")
    return writeRuleForWalnut(output, convert);
  if (options.to === "walnut" && output !== "-") {
    return writeTheoryForWalnut(output, () =>
      about(file, () => exportWalnutFiles(bytes, { ...options, onProgress: showProgress })),
    );
  }
  const destination = openDestination(output);
  const text = convert(options.to);
  if (options.to === "json") warnIfNoProof(file, bytes);
  await destination.write(text);
}

export const command: Subcommand = {
  description:
    "write a certificate as JSON, a LaTeX or Lean theorem, a picture or the paper's graph file, or for Graphviz or Walnut",
  arguments: { "<FILE>": CERTIFICATE_HELP },
  options: [
    choiceOption("--to <FORMAT>", "the format", EXPORT_FORMATS).makeOptionMandatory(),
    option(
      "-o, --output <FILE>",
      "where to write it; walnut writes a rule's queries beside it, and a theory into a folder",
    ).default("-"),
    choiceOption("--graph <WHICH>", "dot: the graph to draw (default: history)", [
      "history",
      "states",
    ]),
    option(
      "--around <VERTEX>",
      "dot: only the neighbourhood of this vertex or state (a word or an index)",
    ),
    countOption("--radius <N>", "dot: how many edges the neighbourhood reaches (default: 2)"),
    countOption("--columns <N>", "svg: how many columns and rows, to 10000 (default: 60)"),
    option(
      "--definition <NAME>",
      "dot, svg: which of a theory's to draw; svg takes up to 8, with commas (default: the last recursive one)",
    ),
  ],
  examples: [
    "queens export window-12 --to json -o window-12.json",
    "queens export window-12 --to dot --around 023032032032 | dot -Tsvg > near.svg",
    "queens export automaton --to walnut -o GQ.txt",
    "queens export maharaja --to lean -o Maharaja.lean",
    "queens export maharaja --to latex -o theorem.tex",
    "queens export maharaja --to svg --columns 100 -o pieces.svg",
  ],
  run,
};
