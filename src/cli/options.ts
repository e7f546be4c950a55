import { type Command, Option } from "commander";
import { InputError } from "../errors.ts";
import { printable, printMessage } from "./output.ts";

export function jsonOption(): Option {
  return new Option("--json", "print the result as one line of JSON");
}

/** The text that ends a command's --help. */
export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

/** Runs work on one of the user's files, and puts the file's name before any complaint. */
export function about<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${printable(file)}: ${error.message}`);
  }
}

/** An option that takes one of a few words, in any letter case. */
export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  const option = new Option(flags, help).choices(choices);
  const parse = option.parseArg as (value: string, previous: string) => string;
  return option.argParser((value: string, previous: string) =>
    parse(value.toLowerCase(), previous),
  );
}

/** Warns that an option has no effect, if the user gave it. `why` follows the word "ignored". */
export function warnDropped(command: Command, name: string, why: string): void {
  if (command.getOptionValueSource(name) !== "cli") return;
  printMessage(`warning: --${name} is ignored ${why}`);
}

/** Of an option given twice only the last value is kept. A gate refuses that, and other commands warn. */
export function watchRepeats(command: Command, isGate: boolean): void {
  for (const option of command.options.filter(({ required, variadic }) => required && !variadic)) {
    const values: string[] = [];
    command.on(`option:${option.name()}`, (value: string) => values.push(printable(value)));
    command.hook("preAction", () => {
      if (values.length < 2) return;
      const repeated = `${option.long} is given more than once`;
      if (isGate) throw new InputError(`${repeated}; run the command once for each value`);
      const kept = values[values.length - 1];
      const lost = values.filter((value) => value !== kept).map((value) => `"${value}"`);
      if (lost.length === 0) return;
      printMessage(`warning: ${repeated}; using "${kept}" and ignoring ${lost.join(", ")}`);
    });
  }
}
