import { brief, InputError } from "../../errors.ts";
import { type Comparison, compare } from "../../sequence/oeis/compare.ts";
import type { Difference } from "../../sequence/oeis/matching.ts";
import { type ReadOptions, SHAPES } from "../../sequence/oeis/reading/read.ts";
import { findSequence, sequenceOfLayer } from "../../sequence/oeis/sequences.ts";
import { readBytes } from "../files.ts";
import { type LayerOptions, layerOptions, openLayer } from "../layer.ts";
import { about, choiceOption, jsonOption, option, type Subcommand } from "../options.ts";
import { lines, report, showProgress } from "../output.ts";

interface Options extends ReadOptions, LayerOptions {
  sequence: string;
  json?: boolean;
}

/** Numbers of up to 120 digits are shown whole. The JSON has them all. */
const shown = (value?: bigint): string => brief(String(value), 120);

const listed = (noun: string, numbers: number[]): string =>
  `${noun}${numbers.length > 1 ? "s" : ""} ${brief(numbers.join(", "))}`;

function where({ line, index, column, row, found, expected }: Difference, shape?: string): string {
  const pair = (b?: bigint): string => `(${shown(index)}, ${shown(b)})`;
  if (found === undefined) return `line ${line}: ${pair(expected)} is missing before it`;
  if (shape === "pairs") return `line ${line}: ${pair(found)} should be ${pair(expected)}`;
  const place = shape ? `the value in column ${column}, row ${row}` : `a(${shown(index)})`;
  const truth =
    expected === undefined ? "the sequence begins later" : `it should be ${shown(expected)}`;
  return `line ${line}: ${place} is ${shown(found)}, but ${truth}`;
}

function verdict({ sequence, shape, terms, first = 0n, agreeing, difference }: Comparison): string {
  const noun = shape ? { pairs: "Pairs", grid: "Values" }[shape] : "Terms";
  if (difference) {
    const before = `${noun} that agree before it: ${agreeing} of ${terms}.`;
    return `The file differs from ${sequence} on ${where(difference, shape)}.\n${before}`;
  }
  const all = `All ${terms} ${noun.toLowerCase()} agree with ${sequence}`;
  if (shape)
    return `${all}${shape === "pairs" ? ", and between them none with a <= b is missing" : ""}.`;
  if (terms === 1) return `The one term agrees with ${sequence}: a(${shown(first)}).`;
  return `${all}: a(${shown(first)}) to a(${shown(first + BigInt(terms - 1))}).`;
}

function likeness({ resembles, columns }: Comparison): string | undefined {
  if (!resembles) return undefined;
  const { sequence, indexShift = 0, termShift = 0, difference } = resembles;
  const rest = difference ? `, as far as ${where(difference)}` : "";
  if (indexShift === 0 && termShift === 0) return `The file is ${sequence} instead${rest}.`;
  if (columns?.index === undefined && indexShift !== 0) {
    return `The file is ${sequence} without its first term${termShift ? ", and 1 too small" : ""}${rest}.`;
  }
  const larger = indexShift + termShift > 0;
  const what = [indexShift && "index", termShift && "term"].filter(Boolean).join(" and every ");
  // A rule has no A-number, and begins at column 0.
  const usual = larger === (!sequence.startsWith("A") || findSequence(sequence).first === 0n);
  const counted = usual ? ` counted from ${larger ? 1 : 0}` : "";
  return `The file is ${sequence}${counted}, with every ${what} 1 ${larger ? "larger" : "smaller"}${rest}.`;
}

function howRead({ shape, columns = {}, first, headings }: Comparison): string {
  const below = headings.length > 0 ? `, below the heading on line ${headings.at(-1)}` : "";
  if (shape === "pairs")
    return `Read a list of pairs (column, row)${below}. Nothing beside the pairs was compared.`;
  if (shape) return `Read a grid of Sprague-Grundy values, a row of the board to a line${below}.`;
  const { terms, index, unread = [] } = columns;
  const source = terms ? `the terms from column ${terms}` : "a list of terms";
  const indices = index
    ? ` and the indices from column ${index}`
    : `, taking the first as a(${first})`;
  const rest =
    unread.length > 0 ? ` The numbers in ${listed("column", unread)} were not compared.` : "";
  return `Read ${source}${indices}${below}.${rest}`;
}

function format(result: Comparison): string {
  const titles = result.headings.slice(0, -1);
  const passed = [
    titles.length > 0 && `titles on ${listed("line", titles)}`,
    result.comments && `comments with digits on ${listed("line", result.comments)}`,
  ].filter(Boolean);
  const over = passed.length > 0 && `Passed over ${passed.join(", and ")}.`;
  return lines(verdict(result), likeness(result), result.note, over, howRead(result));
}

async function run(file: string, options: Options): Promise<void> {
  const { certificate, value, shape, column = options.index } = options;
  if (value !== undefined && certificate === undefined)
    throw new InputError("--value needs a --certificate");
  if (column !== undefined && (shape === "list" || shape === "grid"))
    throw new InputError(`--column and --index cannot be used with --shape ${shape}`);
  const sequence =
    certificate === undefined
      ? findSequence(options.sequence)
      : sequenceOfLayer(await openLayer(options));
  const text = new TextDecoder().decode(await readBytes(file));
  const result = about(file, () => compare(text, sequence, options, showProgress));
  process.exitCode = result.agree ? 0 : 1;
  report(options, result, format);
}

export const command: Subcommand = {
  description: "hold somebody's table against the true values of a sequence or a certified rule",
  arguments: {
    "<file>": "a b-file, CSV, TSV, list of terms or of pairs, or grid; - for standard input",
  },
  options: [
    option("--sequence <A-number>", 'any that "queens oeis" lists')
      .default("A275895")
      .conflicts("certificate"),
    option("--column <name>", "the column of the terms, by its header or its number from 1"),
    option("--index <name>", "the column of the indices, likewise, or none"),
    choiceOption("--shape <shape>", "what the file is, where that is not plain", SHAPES),
    jsonOption,
    ...layerOptions(),
  ],
  examples: [
    "queens compare b275895.txt",
    "queens compare gaps.csv --sequence A275888",
    "queens compare pairs.txt --certificate maharaja",
  ],
  run,
};
