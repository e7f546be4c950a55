import type { Command } from "commander";
import { textOf } from "../../audit/exchange/text.ts";
import { type Comparison, compare, type Difference } from "../../sequence/oeis/compare.ts";
import { brief } from "../../sequence/oeis/number.ts";
import { findSequence } from "../../sequence/oeis/sequences.ts";
import { readTable } from "../../sequence/oeis/table.ts";
import { readBytes } from "../files.ts";
import { about, examples, jsonOption } from "../options.ts";
import { report, showProgress } from "../output.ts";

/** Numbers of up to 120 digits are shown whole. The JSON has them all. */
const shown = (value: bigint): string => brief(value, 120);

function where({ line, index, found, expected }: Difference): string {
  const truth =
    expected === undefined ? "the sequence begins later" : `it should be ${shown(expected)}`;
  return `line ${line}: a(${shown(index)}) is ${shown(found)}, but ${truth}`;
}

function likeness(result: Comparison): string | undefined {
  if (!result.resembles) return undefined;
  const { sequence, indexShift, termShift, difference } = result.resembles;
  const rest = difference ? `, as far as ${where(difference)}` : "";
  if (indexShift === 0 && termShift === 0) return `The file is ${sequence} instead${rest}.`;
  if (result.columns.index === undefined && indexShift !== 0) {
    return `The file is ${sequence} without its first term${termShift ? ", and 1 too small" : ""}${rest}.`;
  }
  const larger = indexShift + termShift > 0;
  const what = [indexShift && "index", termShift && "term"].filter(Boolean).join(" and every ");
  const usual = larger === (findSequence(sequence).first === 0n);
  const counted = usual ? ` counted from ${larger ? 1 : 0}` : "";
  return `The file is ${sequence}${counted}, with every ${what} 1 ${larger ? "larger" : "smaller"}${rest}.`;
}

function howRead({ columns, headings, first }: Comparison): string {
  const source = columns.terms ? `the terms from column ${columns.terms}` : "a list of terms";
  const indices = columns.index
    ? ` and the indices from column ${columns.index}`
    : `, taking the first as a(${first})`;
  const below = headings.length > 0 ? `, below the heading on line ${headings.at(-1)}` : "";
  const { unread = [] } = columns;
  const others = `column${unread.length > 1 ? "s" : ""} ${brief(unread.join(", "))}`;
  const rest = unread.length > 0 ? ` The numbers in ${others} were not compared.` : "";
  return `Read ${source}${indices}${below}.${rest}`;
}

function format(result: Comparison): string {
  const { sequence, terms, first, agreeing, difference, note } = result;
  const span = `a(${shown(first)}) to a(${shown(first + BigInt(terms - 1))})`;
  const all =
    terms === 1
      ? `The one term agrees with ${sequence}: a(${shown(first)}).`
      : `All ${terms} terms agree with ${sequence}: ${span}.`;
  const verdict = difference
    ? [
        `The file differs from ${sequence} on ${where(difference)}.`,
        `Terms that agree before it: ${agreeing} of ${terms}.`,
      ]
    : [all];
  return [...verdict, likeness(result), note, howRead(result)].filter(Boolean).join("\n");
}

async function run(
  file: string,
  options: { sequence: string; column?: string; json?: boolean },
): Promise<void> {
  const sequence = findSequence(options.sequence);
  const text = textOf(await readBytes(file));
  const result = about(file, () =>
    compare(readTable(text, options.column, sequence.first), sequence, showProgress),
  );
  process.exitCode = result.agree ? 0 : 1;
  report(options, result, format);
}

export function define(command: Command): void {
  command
    .description("hold somebody's table against the true values of a sequence")
    .argument("<file>", "a b-file, CSV, TSV or list of terms; - for standard input")
    .option("--sequence <A-number>", 'any that "queens oeis" lists', "A275895")
    .option("--column <name>", "the column of the terms, by its header or its number from 1")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("queens compare b275895.txt", "queens compare gaps.csv --sequence A275888"),
    )
    .action(run);
}
