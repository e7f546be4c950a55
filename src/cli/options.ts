import { Option } from "commander";
import { InputError } from "../errors.ts";
import { parseCount } from "../numbers/parse.ts";
import { printable } from "./output.ts";

/** What each file in commands/ exports. */
export interface Subcommand {
  description: string;
  /** The help for each, under its name as the usage line has it. */
  arguments?: Record<string, string>;
  options: Option[];
  examples: string[];
  /** Is given the arguments, and then the options. */
  run(...given: never[]): void | Promise<void>;
}

export function option(flags: string, help: string, parse?: (text: string) => unknown): Option {
  const plain = new Option(flags, help);
  // Commander would give the parser the value before as well.
  return parse ? plain.argParser((text) => parse(text)) : plain;
}

export const jsonOption: Option = option("--json", "print the result as one line of JSON");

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
  const exact = option(flags, help).choices(choices);
  const parse = exact.parseArg as (text: string) => string;
  return exact.argParser((text) => parse(text.toLowerCase()));
}

/** An option that takes a whole number, which may be typed as 1e6 or 10^6. */
export const countOption = (flags: string, help: string): Option => option(flags, help, parseCount);
