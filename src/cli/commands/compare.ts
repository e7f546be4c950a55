import { type Command, Option } from "commander";
import { InputError } from "../../errors.ts";
import { type Comparison, compare, type Difference } from "../../sequence/oeis/compare.ts";
import { brief } from "../../sequence/oeis/number.ts";
import { findSequence, type Sequence, sequenceOfLayer } from "../../sequence/oeis/sequences.ts";
import { type ReadOptions, SHAPES } from "../../sequence/oeis/shapes.ts";
import { readBytes } from "../files.ts";
import { addLayerOptions, type LayerOptions, openLayer } from "../layer.ts";
import { about, choiceOption, examples, jsonOption } from "../options.ts";
import { report, showProgress } from "../output.ts";

interface Options extends ReadOptions, LayerOptions {
  sequence: string;
  json?: boolean;
}

type Shaped<Shape> = Extract<Comparison, { shape: Shape }>;
type OfTerms = Exclude<Comparison, { shape: string }>;

/** Numbers of up to 120 digits are shown whole. The JSON has them all. */
const shown = (value: bigint): string => brief(value, 120);

function where({ line, index, found, expected }: Difference): string {
  const truth =
    expected === undefined ? "the sequence begins later" : `it should be ${shown(expected)}`;
  return `line ${line}: a(${shown(index)}) is ${shown(found)}, but ${truth}`;
}

function likeness(result: OfTerms): string | undefined {
  if (!result.resembles) return undefined;
  const { sequence, indexShift, termShift, difference } = result.resembles;
  const rest = difference ? `, as far as ${where(difference)}` : "";
  if (indexShift === 0 && termShift === 0) return `The file is ${sequence} instead${rest}.`;
  if (result.columns.index === undefined && indexShift !== 0) {
    return `The file is ${sequence} without its first term${termShift ? ", and 1 too small" : ""}${rest}.`;
  }
  const larger = indexShift + termShift > 0;
  const what = [indexShift && "index", termShift && "term"].filter(Boolean).join(" and every ");
  // A rule has no A-number, and begins at column 0.
  const usual = larger === (!sequence.startsWith("A") || findSequence(sequence).first === 0n);
  const counted = usual ? ` counted from ${larger ? 1 : 0}` : "";
  return `The file is ${sequence}${counted}, with every ${what} 1 ${larger ? "larger" : "smaller"}${rest}.`;
}

function onLines(numbers: number[]): string {
  return `on line${numbers.length > 1 ? "s" : ""} ${brief(numbers.join(", "))}`;
}

function below(headings: number[]): string {
  return headings.length > 0 ? `, below the heading on line ${headings.at(-1)}` : "";
}

function howRead({ columns, headings, first }: OfTerms): string {
  const source = columns.terms ? `the terms from column ${columns.terms}` : "a list of terms";
  const indices = columns.index
    ? ` and the indices from column ${columns.index}`
    : `, taking the first as a(${first})`;
  const { unread = [] } = columns;
  const others = `column${unread.length > 1 ? "s" : ""} ${brief(unread.join(", "))}`;
  const rest = unread.length > 0 ? ` The numbers in ${others} were not compared.` : "";
  return `Read ${source}${indices}${below(headings)}.${rest}`;
}

function describeTerms(result: OfTerms): (string | undefined)[] {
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
  return [...verdict, likeness(result), note, howRead(result)];
}

function describePairs(result: Shaped<"pairs">): (string | undefined)[] {
  const { sequence, terms, agreeing, difference, resembles, headings } = result;
  const read = `Read a list of pairs (column, row)${below(headings)}. Nothing beside the pairs was compared.`;
  if (!difference) {
    return [
      `All ${terms} pairs agree with ${sequence}, and between them none with a <= b is missing.`,
      read,
    ];
  }
  const { line, index, found, expected } = difference;
  const pair = (row: bigint): string => `(${shown(index)}, ${shown(row)})`;
  const fault =
    found === undefined
      ? `${pair(expected)} is missing before it`
      : `${pair(found)} should be ${pair(expected)}`;
  return [
    `The file differs from ${sequence} on line ${line}: ${fault}.`,
    `Pairs that agree before it: ${agreeing} of ${terms}.`,
    resembles && `The file is ${resembles.sequence} instead.`,
    read,
  ];
}

function describeGrid({
  sequence,
  terms,
  agreeing,
  difference,
  headings,
}: Shaped<"grid">): string[] {
  const read = `Read a grid of Sprague-Grundy values, a row of the board to a line${below(headings)}.`;
  if (!difference) return [`All ${terms} values agree with ${sequence}.`, read];
  const { line, column, row, found, expected } = difference;
  return [
    `The file differs from ${sequence} on line ${line}: the value in column ${column}, row ${row} is ${shown(found)}, but it should be ${expected}.`,
    `Values that agree before it: ${agreeing} of ${terms}.`,
    read,
  ];
}

function format(result: Comparison): string {
  const lines =
    result.shape === "pairs"
      ? describePairs(result)
      : result.shape === "grid"
        ? describeGrid(result)
        : describeTerms(result);
  const titles = result.headings.slice(0, -1);
  const passed = [
    titles.length > 0 && `titles ${onLines(titles)}`,
    result.comments && `comments with digits ${onLines(result.comments)}`,
  ].filter(Boolean);
  if (passed.length > 0) lines.splice(-1, 0, `Passed over ${passed.join(", and ")}.`);
  return lines.filter(Boolean).join("\n");
}

async function subjectOf(options: Options): Promise<Sequence> {
  if (options.certificate !== undefined) return sequenceOfLayer(await openLayer(options));
  if (options.value !== undefined) throw new InputError("--value needs a --certificate");
  return findSequence(options.sequence);
}

async function run(file: string, options: Options): Promise<void> {
  const sequence = await subjectOf(options);
  const text = new TextDecoder().decode(await readBytes(file));
  const result = about(file, () => compare(text, sequence, options, showProgress));
  process.exitCode = result.agree ? 0 : 1;
  report(options, result, format);
}

export function define(command: Command): void {
  command
    .description("hold somebody's table against the true values of a sequence or a certified rule")
    .argument(
      "<file>",
      "a b-file, CSV, TSV, list of terms or of pairs, or grid; - for standard input",
    )
    .addOption(
      new Option("--sequence <A-number>", 'any that "queens oeis" lists')
        .default("A275895")
        .conflicts("certificate"),
    )
    .option("--column <name>", "the column of the terms, by its header or its number from 1")
    .option("--index <name>", "the column of the indices, likewise")
    .addOption(
      choiceOption("--shape <shape>", "what the file is, where it could be more than one", SHAPES),
    )
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "queens compare b275895.txt",
        "queens compare gaps.csv --sequence A275888",
        "queens compare pairs.txt --certificate maharaja",
      ),
    )
    .action(run);
  addLayerOptions(command);
}
