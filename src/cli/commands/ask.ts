import { InputError } from "../../errors.ts";
import { firstOf } from "../../logic/automata/solutions.ts";
import {
  type Answer,
  type Answered,
  answer,
  DEFAULT_COUNT,
  DEFAULT_SECONDS,
  type Effort,
  listed,
  requireListing,
} from "../../sequence/ask/answer.ts";
import { type Question, readQuestion } from "../../sequence/ask/question.ts";
import { queensSubject, type Subject } from "../../sequence/ask/subject.ts";
import { openDestination } from "../destination.ts";
import { readCertificate } from "../files.ts";
import { defaultMemory, parseMemory } from "../memory.ts";
import {
  about,
  choiceOption,
  countOption,
  jsonOption,
  option,
  type Subcommand,
} from "../options.ts";
import {
  indent,
  printable,
  printMessage,
  printPieces,
  report,
  showProgress,
  table,
} from "../output.ts";
import { readText } from "../theory.ts";

interface Options extends Effort {
  certificate?: string;
  value?: number;
  count?: number;
  format?: "bfile" | "csv";
  output?: string;
  json?: boolean;
}

const LINES_AT_ONCE = 256;

function amount(count: bigint | "infinite"): string {
  if (count === "infinite") return "Infinitely many solutions";
  return count === 0n ? "No solution" : `Exactly ${count} solution${count === 1n ? "" : "s"}`;
}

function formatAnswer(found: Answer): string {
  if ("answer" in found) {
    const values = Object.entries(found.witness ?? {}).map(([name, n]) => `${name} = ${n}`);
    const least = `\nThe least ${found.answer ? "witness" : "counterexample"} is ${values.join(", ")}.`;
    return `${found.answer ? "TRUE" : "FALSE"} (derived)${found.witness ? least : ""}`;
  }
  const { variables, count, solutions } = found;
  const heading = `${amount(count)} (derived).`;
  if (solutions.length === 0) return heading;
  const first = count === BigInt(solutions.length) ? "" : ` The first ${solutions.length}:`;
  const rows = table([variables, ...solutions], "r".repeat(variables.length));
  return `${heading}${first}\n${indent(rows)}`;
}

/** A b-file numbers the values of one variable from 1, and takes the first of two as the index. */
function* lines(all: Iterable<bigint[]>, variables: string[], format: string): Generator<string> {
  let [index, text] = [0, format === "csv" ? `${variables.join(",")}\n` : ""];
  for (const solution of all) {
    index++;
    if (format === "csv") text += `${solution.join(",")}\n`;
    else text += `${solution.length === 1 ? `${index} ` : ""}${solution.join(" ")}\n`;
    if (index % LINES_AT_ONCE > 0) continue;
    yield text;
    text = "";
  }
  yield text;
}

function show({ result }: Answered, options: Options): void {
  const { format, count = DEFAULT_COUNT } = options;
  if ("answer" in result || !format) {
    if ("answer" in result && !result.answer) process.exitCode = 1;
    report(options, listed(result, count), formatAnswer);
    return;
  }
  printPieces(lines(firstOf(result.solutions, count), result.variables, format));
  if (options.count === undefined && (result.count === "infinite" || result.count > count)) {
    printMessage(`${amount(result.count)}: these are the first ${count}, and --count gives more.`);
  }
}

/** The checker is loaded only if there is a certificate to check. */
async function openSubject({ certificate, value }: Options): Promise<Subject> {
  if (certificate === undefined) return queensSubject(value);
  const { subjectOf } = await import("../../sequence/ask/ask.ts");
  const bytes = await readCertificate(certificate);
  return about(certificate, () => subjectOf(bytes, value, showProgress));
}

async function save(question: Question, answered: Answered, file: string): Promise<void> {
  const { proveAnswer } = await import("../../sequence/ask/proof.ts");
  const prove = () => proveAnswer(question, answered, showProgress);
  const { bytes, choice } = about(`${file} is not written`, prove);
  await openDestination(file).write(bytes);
  if (choice) printMessage(choice);
  printMessage(`VERIFIED and written to ${printable(file)} (${bytes.length} bytes)`);
}

async function run(argument: string, options: Options): Promise<void> {
  const { count, format, output, seconds, memory = defaultMemory() } = options;
  const text = argument === "-" ? await readText("-") : argument;
  const question = readQuestion(text, await openSubject(options));
  if (format) requireListing(question, "--format");
  else if (count !== undefined) requireListing(question, "--count", count);
  if (format === "bfile" && question.variables.length > 2) {
    throw new InputError("a b-file holds one variable or two; for more, use --format csv");
  }
  if (output !== undefined && openDestination(output).isStandardOutput) {
    throw new InputError("the answer goes to standard output, so give -o a file");
  }
  const answered = answer(question, { seconds, memory, onProgress: showProgress });
  // A closed pipe ends the command, so the file comes first. The answer is shown even if that fails.
  try {
    if (output !== undefined) await save(question, answered, output);
  } finally {
    show(answered, options);
  }
}

export const command: Subcommand = {
  description: "decide a sentence, or solve a formula, for all numbers; exits 1 for FALSE",
  arguments: { "<QUESTION>": "a formula, after any definitions of its own; - for standard input" },
  options: [
    option(
      "--certificate <FILE>",
      "a theory, or a rule whose pieces are q (default: the greedy queens)",
    ),
    countOption("--value <V>", "which of the rule's layers q is (default: the highest)"),
    countOption("--count <N>", `how many solutions to list (default: ${DEFAULT_COUNT})`),
    choiceOption("--format <format>", "stream the solutions", ["bfile", "csv"]).conflicts("json"),
    option("-o, --output <FILE>", "also write the answer as a checked certificate"),
    countOption("--seconds <N>", `when to give up (default: ${DEFAULT_SECONDS})`),
    option("--memory <GIB>", "likewise (default: 1, or half the machine's if less)", parseMemory),
    jsonOption,
  ],
  examples: [
    "queens ask 'exists n: n > 0 and q(q(q(n))) = n'",
    "queens ask 'not exists n: n + q(n) = t' --count 1000 --format bfile",
    "queens ask 'forall n: q(q(n)) = n' --certificate maharaja -o symmetric.msgpack",
  ],
  run,
};
