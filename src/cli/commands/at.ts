import type { Command } from "commander";
import { columnAt, rowAt } from "../../model/automaton/shipped.ts";
import { requireCoordinate } from "../../model/board/square.ts";
import { parseNatural } from "../../numbers/parse.ts";
import { examples, jsonOption } from "../options.ts";
import { report } from "../output.ts";

function run(numbers: string[], options: { row?: boolean; json?: boolean }): void {
  const given = numbers.map(parseNatural);
  for (const n of given) requireCoordinate(options.row ? "the row" : "the column", n);
  for (const n of given) {
    const queen = options.row ? { column: columnAt(n), row: n } : { column: n, row: rowAt(n) };
    report(options, queen, ({ column, row }) => String(options.row ? column : row));
  }
}

export function define(command: Command): void {
  command
    .description("print the row of the queen in each column given, exactly")
    .argument("<N...>", "columns, counted from 0, up to 10^100000")
    .option("--row", "take each N as a row, and print the column of its queen")
    .addOption(jsonOption())
    .addHelpText("after", examples("queens at 5 1e6 10^100", "queens at --row 8"))
    .action(run);
}
