import { InputError, requireInteger } from "../../errors.ts";
import { layOutRule } from "../../model/board/layout.ts";
import { formatRule, type Rule } from "../../model/board/rule.ts";
import { parseRule } from "../../model/board/rule-text.ts";
import { max } from "../../numbers/integers.ts";
import { parseNatural } from "../../numbers/parse.ts";
import { type Engine, engines, type Request, requireRequest } from "../../sequence/rows/engines.ts";
import { checksumRows, type Format, formatRows, formats } from "../../sequence/rows/formats.ts";
import { formatPairs, MIRROR_COLUMNS } from "../../sequence/rows/pairs.ts";
import { type LayerOptions, layerOptions, openLayer, ruleOption } from "../layer.ts";
import { parseMemory } from "../memory.ts";
import { choiceOption, countOption, jsonOption, option, type Subcommand } from "../options.ts";
import {
  print,
  printMessage,
  printPieces,
  printsToTerminal,
  report,
  showProgress,
} from "../output.ts";
import { printTuples, type TupleOptions } from "../theory.ts";

interface Options extends LayerOptions, TupleOptions {
  count: bigint;
  from: bigint;
  format: Format;
  engine: Engine;
  rule?: string;
  theory?: string;
  checksum?: boolean;
  json?: boolean;
}

/** The rule, and the request for its rows from a certificate or from the rule laid out. */
async function openRows(options: Options): Promise<[Rule, Request]> {
  const { from, count, engine, format } = options;
  if (options.rule === undefined) {
    const request = { from, count, engine, layer: await openLayer(options) };
    requireRequest(request);
    return [request.layer.rule, request];
  }
  const whole = parseRule(options.rule);
  const rule = { ...whole, value: options.value ?? whole.value };
  requireInteger("for this rule the value", rule.value, 0, whole.value);
  const columns = max(from + count, format === "pairs" ? MIRROR_COLUMNS : 0n);
  return [
    rule,
    { from, count, engine, laidOut: layOutRule(rule, columns, showProgress)[rule.value] },
  ];
}

async function run(options: Options): Promise<void> {
  const { from, count, format, engine } = options;
  if (options.theory !== undefined) return printTuples(options.theory, from, count, options);
  if ((options.seconds ?? options.memory) !== undefined) {
    throw new InputError("--seconds and --memory go with --theory");
  }
  const [rule, request] = await openRows(options);
  const named = formatRule(rule);
  const observed = request.laidOut && `Observed: "${named}" is laid out, with no certificate.`;
  if (options.checksum) {
    const basis = observed ? { rule: named, observed: true } : { engine };
    const result = { from, count, ...basis, ...checksumRows(request, showProgress) };
    if (observed && !options.json) printMessage(observed);
    return report(options, result, ({ checksum }) => checksum);
  }
  if (options.json)
    throw new InputError("--json goes with --checksum; for rows, choose a --format");
  if (format === "u64" && printsToTerminal) {
    throw new InputError("the format u64 is binary; send it to a file or a pipe");
  }
  // A remark is a comment where the format has them, and otherwise a message.
  if (observed && (format === "bfile" || format === "pairs")) print(`# ${observed}`);
  else if (observed) printMessage(observed);
  // On a terminal the rows themselves show the progress.
  const onProgress = printsToTerminal ? undefined : showProgress;
  if (format === "pairs") printPieces(formatPairs(rule, request, onProgress));
  else printPieces(formatRows(request, format, onProgress));
}

export const command: Subcommand = {
  description: "print the rows of the queens in consecutive columns",
  options: [
    option("--count <N>", "how many columns", parseNatural).makeOptionMandatory(),
    option("--from <N>", "the first column", parseNatural).default(0n, "0"),
    choiceOption(
      "--format <format>",
      "u64 is little-endian, 8 bytes a row; pairs are a game's (a, b) with a <= b",
      formats,
    ).default("bfile"),
    choiceOption("--engine <engine>", "all give the same rows", engines).default("automaton"),
    ruleOption,
    option("--theory <FILE>", "list the tuples of a theory's last definition, exactly").conflicts([
      "rule",
      "certificate",
      "value",
      "engine",
      "checksum",
      "json",
    ]),
    countOption("--seconds <N>", "with --theory: how long it may take (default: 100)"),
    option("--memory <GIB>", "with --theory: the most that it may take (default: 1)", parseMemory),
    option("--checksum", "print only the paper's checksum of the rows").conflicts("format"),
    jsonOption,
    ...layerOptions(),
  ],
  examples: [
    "queens rows --count 1e6 > b275895.txt",
    "queens rows --from 10^100 --count 10 --format csv",
    "queens rows --count 1e9 --engine chain --checksum",
    'queens rows --count 20 --rule "wythoff leap 2,3 leap 3,2" --format pairs',
    "queens rows --count 100 --theory examples/fraenkel-2.txt",
  ],
  run,
};
