import type { Command } from "commander";
import { type CertifyOptions, prove } from "../../explorer/certify.ts";
import { parseCount } from "../../numbers/parse.ts";
import { examples, jsonOption } from "../options.ts";
import { showProgress } from "../output.ts";
import { type SaveOptions, saveOption, saveProof } from "../save.ts";

function run(kind: CertifyOptions["kind"], options: CertifyOptions & SaveOptions): Promise<void> {
  const { output, json, ...settings } = options;
  return saveProof({ output, json }, () => prove({ kind, ...settings, onProgress: showProgress }));
}

export function define(command: Command): void {
  command
    .description("build a certificate, have the checker verify it, and only then write it")
    .argument("[KIND]", "invariant (the default), automaton, rule or n-queens-constant")
    .option(
      "--rule <TEXT>",
      "implies the kind rule: greedy|wythoff [leap K,L]... [first R0,R1,...] [value G]",
    )
    .option("--window <L>", "invariant: the window length, 4 to 200 (default: 12)", parseCount)
    .option(
      "--start <N>",
      "invariant: the start column, to 600 (default: 30, or 2L if larger)",
      parseCount,
    )
    .option(
      "--lower <n>",
      "n-queens-constant: the lower bound's grid, 1 to 16384 (default: 2560)",
      parseCount,
    )
    .option(
      "--upper <n>",
      "n-queens-constant: the upper bound's grid, 3 to 5000 (default: 1100)",
      parseCount,
    )
    .addOption(saveOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "queens certify --window 13",
        'queens certify --rule "wythoff leap 1,2 leap 2,1" -o maharaja.msgpack',
        "queens certify automaton -o a.msgpack",
        "queens certify n-queens-constant --lower 256 --upper 128",
      ),
    )
    .action(run);
}
