import { Option } from "commander";
import { InputError } from "../errors.ts";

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
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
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
