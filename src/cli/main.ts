#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError, QueensError } from "../errors.ts";
import { printMessage, printPieces } from "./output.ts";

/** Each has a module of its name in commands/, which exports `define`. */
const commands = [
  "certify",
  "inspect",
  "bounds",
  "diff",
  "sweep",
  "trace",
  "export",
  "import",
  "rows",
  "at",
  "oeis",
  "compare",
  "pattern",
  "play",
  "count",
  "page",
];

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof QueensError) {
    printMessage(`error: ${error.message}`);
    process.exitCode = error.code === "construction" ? 1 : 2;
  } else {
    printMessage(`this is a bug in queens: ${error instanceof Error ? error.stack : error}`);
    process.exit(3);
  }
}

async function main(): Promise<void> {
  if (/^(check|validate|verify)$/i.test(process.argv[2])) {
    throw new InputError("certificates are checked by a command of its own: queens-check FILE");
  }
  const program = new Command("queens")
    .description("Build, audit and use the certificates of the greedy-queens theorem.")
    .version(manifest.version)
    .addHelpText("after", "\nExample:\n  queens certify && queens-check window-12.msgpack")
    .configureOutput({ writeOut: (text) => printPieces([text]) })
    .exitOverride();
  // Only the command asked for is loaded, which keeps the start short.
  const asked = commands.filter((name) => name === process.argv[2]);
  for (const name of asked.length > 0 ? asked : commands) {
    const { define } = await import(`./commands/${name}.ts`);
    define(program.command(name));
  }
  await program.parseAsync();
}

process.on("uncaughtException", fail);
main().catch(fail);
