import { InputError } from "../../errors.ts";
import { describeNoFrequency } from "../../model/automaton/shares.ts";
import type { Layer } from "../../model/automaton/solution.ts";
import type { Fill } from "../../sequence/patterns/fills.ts";
import { ALPHABETS } from "../../sequence/patterns/parse.ts";
import {
  type Occurrences,
  type PatternOptions,
  pattern,
  wordOf,
} from "../../sequence/patterns/pattern.ts";
import { countFactors } from "../../sequence/patterns/spell.ts";
import { valuesTaken } from "../../sequence/patterns/values.ts";
import { type LayerOptions, layerOptions, openLayer } from "../layer.ts";
import { choiceOption, countOption, jsonOption, option, type Subcommand } from "../options.ts";
import { indent, lines, printMessage, report, section, showProgress, table } from "../output.ts";

const BASIS = "Derived for all columns from the certified automaton.";

/** A longer word is cut short in the table. --json has all of it. */
const LONGEST_SHOWN = 60;

const nouns = { sides: "sides", symbols: "queen-word symbols", gaps: "gaps between upper columns" };

function formatFacts({ length, first, count, frequency, noFrequency }: Occurrences): string {
  if (first === undefined) return "";
  const last = first + BigInt(length - 1);
  const rows = [["first", length > 1 ? `columns ${first}..${last}` : `column ${first}`]];
  if (count) rows.push(["occurrences", String(count)]);
  if (frequency) rows.push(["frequency", `${frequency.perColumn} per column`]);
  if (noFrequency) rows.push(["no frequency", describeNoFrequency(noFrequency)]);
  return indent(table(rows));
}

function formatDistances({ distances, frequency, unbounded }: Occurrences): string {
  if (unbounded) {
    const { columns, uppers } = frequency?.meanDistance ?? {};
    const finite = frequency && frequency.perColumn !== "0";
    const mean = finite ? ` Its mean is ${columns} in columns, ${uppers} in upper queens.` : "";
    return `The distance between consecutive occurrences has no bound.${mean}`;
  }
  if (!distances) return "";
  const rows = (["columns", "uppers"] as const).map((unit) => {
    const { least, greatest } = distances[unit];
    const name = unit === "columns" ? "in columns" : "in upper queens";
    const mean = frequency?.meanDistance[unit] ?? "";
    return [name, least.distance, least.column, greatest.distance, greatest.column, mean];
  });
  const heading = ["", "least", "from column", "greatest", "from column", frequency ? "mean" : ""];
  return section("Distance between consecutive occurrences:", [heading, ...rows], "lrrrrr");
}

function formatFills(fills: Fill[], distance?: number): string {
  const where = distance === undefined ? "" : ` at a distance of ${distance} upper queens`;
  const forced = fills.filter(({ successors }) => successors === 1).length;
  const rows = fills.map(({ columns, uppers, column, successors, word }) => {
    const shown = word.length > LONGEST_SHOWN ? `${word.slice(0, LONGEST_SHOWN)}...` : word;
    return [columns, uppers, column, successors, shown];
  });
  const heading = ["columns", "upper queens", "from column", "successors", "word"];
  if (fills.length === 0) return `Different fills${where}: 0.`;
  const title = `Different fills${where}: ${fills.length}, of which ${forced} have only one successor.`;
  return section(title, [heading, ...rows], "rrrr");
}

interface Options extends PatternOptions, LayerOptions {
  values?: string;
  factors?: number;
  json?: boolean;
}

function reportFactors(layer: Layer, longest: number, options: Options): void {
  const { as = "sides" } = options;
  if (as === "gaps") throw new InputError("--factors counts words of sides or of symbols");
  const counts = countFactors(wordOf(layer, as), longest);
  const rows = [["length", "words"], ...counts.map((count, i) => [i + 1, count])];
  const title = `The different words of ${nouns[as]} that occur:`;
  report(options, { as, factors: counts }, () => lines(section(title, rows, "rr"), BASIS));
}

async function run(letters: string[], options: Options): Promise<void> {
  const asked = [letters[0], options.values, options.factors].filter((it) => it !== undefined);
  if (asked.length !== 1) {
    throw new InputError(
      "give either a pattern, such as ULLLU, or --values with a sequence, or --factors with a length",
    );
  }
  const layer = await openLayer(options);
  if (options.factors !== undefined) return reportFactors(layer, options.factors, options);
  if (options.values !== undefined) {
    const taken = valuesTaken(options.values);
    const text = `${taken.sequence}, the ${taken.meaning}, takes exactly the values ${taken.values.join(", ")}.`;
    return report(options, taken, () => lines(text, BASIS));
  }
  const typed = letters.join(" ");
  const found = pattern(typed, { ...options, onProgress: showProgress }, layer);
  if (/\S\s+\S/.test(typed)) {
    printMessage(`Read ${JSON.stringify(typed)} as one pattern of ${found.as}: ${found.pattern}.`);
  }
  const verdict = found.occurs === "never" ? "never occurs" : `occurs ${found.occurs}`;
  report(options, found, () =>
    lines(
      `The pattern ${found.pattern} of ${nouns[found.as]} ${verdict}.`,
      formatFacts(found),
      formatDistances(found),
      found.fills && formatFills(found.fills, options.distance),
      BASIS,
    ),
  );
}

export const command: Subcommand = {
  description: "decide whether, where and how often a pattern occurs, over all columns",
  arguments: {
    "[PATTERN...]":
      "sides (ULLLU), queen-word symbols (2301) or gaps between upper columns (1,1,3); ? is any side or symbol",
  },
  options: [
    choiceOption("--as <KIND>", "how to read it, where digits could be symbols or gaps", ALPHABETS),
    option("--fills", "list the different words between consecutive occurrences"),
    countOption("--distance <N>", "list only the fills at this distance, in upper queens"),
    option("--values <SEQUENCE>", "instead, list all values of one of A275885..A275889").conflicts([
      "as",
      "fills",
      "distance",
      "certificate",
      "value",
    ]),
    countOption(
      "--factors <N>",
      "instead, count the different words of each length up to N",
    ).conflicts(["fills", "distance"]),
    jsonOption,
    ...layerOptions(),
  ],
  examples: [
    "queens pattern ULLLU",
    "queens pattern 'U?LL?U' --certificate maharaja",
    "queens pattern --factors 8",
    "queens pattern 3 --as gaps --fills",
    "queens pattern --values A275887",
  ],
  run,
};
