import type { Command } from "commander";
import { InputError } from "../../errors.ts";
import { parseNatural } from "../../numbers/parse.ts";
import { type Engine, engines, requireRequest } from "../../sequence/rows/engines.ts";
import { checksumRows, type Format, formatRows, formats } from "../../sequence/rows/formats.ts";
import { addLayerOptions, type LayerOptions, openLayer } from "../layer.ts";
import { choiceOption, examples, jsonOption } from "../options.ts";
import { printPieces, printsToTerminal, report, showProgress } from "../output.ts";

interface Options extends LayerOptions {
  count: string;
  from: string;
  format: Format;
  engine: Engine;
  checksum?: boolean;
  json?: boolean;
}

async function run(options: Options): Promise<void> {
  const { format, engine } = options;
  const asked = { from: parseNatural(options.from), count: parseNatural(options.count), engine };
  const request = { ...asked, layer: await openLayer(options) };
  requireRequest(request);
  if (options.checksum) {
    const result = { ...asked, ...checksumRows(request, showProgress) };
    report(options, result, ({ checksum }) => checksum);
    return;
  }
  if (options.json)
    throw new InputError("--json goes with --checksum; for rows, choose a --format");
  if (format === "u64" && printsToTerminal) {
    throw new InputError("the format u64 is binary; send it to a file or a pipe");
  }
  // On a terminal the rows themselves show the progress.
  const onProgress = printsToTerminal ? undefined : showProgress;
  printPieces(formatRows(request, format, onProgress));
}

export function define(command: Command): void {
  command
    .description("print the rows of the queens in consecutive columns")
    .requiredOption("--count <N>", "how many columns")
    .option("--from <N>", "the first column", "0")
    .addOption(
      choiceOption("--format <format>", "u64 is little-endian, 8 bytes a row", formats).default(
        "bfile",
      ),
    )
    .addOption(
      choiceOption("--engine <engine>", "all give the same rows", engines).default("automaton"),
    )
    .option("--checksum", "print only the paper's checksum of the rows")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "queens rows --count 1e6 > b275895.txt",
        "queens rows --from 10^100 --count 10 --format csv",
        "queens rows --count 1e9 --engine chain --checksum",
      ),
    )
    .action(run);
  addLayerOptions(command);
}
