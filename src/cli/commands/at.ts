import type { Command } from "commander";
import { queenInColumn, queenInRow } from "../../model/automaton/lookup.ts";
import { requireCoordinate } from "../../model/board/square.ts";
import { parseNatural } from "../../numbers/parse.ts";
import { addLayerOptions, type LayerOptions, openLayer } from "../layer.ts";
import { examples, jsonOption } from "../options.ts";
import { report } from "../output.ts";

async function run(
  numbers: string[],
  options: LayerOptions & { row?: boolean; json?: boolean },
): Promise<void> {
  const given = numbers.map(parseNatural);
  for (const n of given) requireCoordinate(options.row ? "the row" : "the column", n);
  const { automaton } = await openLayer(options);
  for (const n of given) {
    const queen = (options.row ? queenInRow : queenInColumn)(automaton, n);
    report(options, queen, ({ column, row }) => String(options.row ? column : row));
  }
}

export function define(command: Command): void {
  command
    .description("print the row of the queen in each column given, exactly")
    .argument("<N...>", "columns, counted from 0, up to 10^100000")
    .option("--row", "take each N as a row, and print the column of its queen")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "queens at 5 1e6 10^100",
        "queens at --row 8",
        "queens at 10^30 --certificate maharaja",
      ),
    )
    .action(run);
  addLayerOptions(command);
}
