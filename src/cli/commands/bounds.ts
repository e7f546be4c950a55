import {
  BOUNDED,
  type Bounds,
  bounds,
  boundsOf,
  type LayerBounds,
  readForBounds,
} from "../../audit/bounds/bounds.ts";
import {
  type Constant,
  decimals,
  describeLimits,
  END_HEADINGS,
  ENDS,
  EVERY_END,
  type PerEnd,
  SIDES,
} from "../../audit/bounds/limits.ts";
import { published } from "../../audit/bounds/published.ts";
import { summariseAlpha } from "../../audit/inspect.ts";
import { publishedIntervals } from "../../games/n-queens/published.ts";
import { CERTIFICATE_HELP, readCertificate, readShipped } from "../files.ts";
import { about, jsonOption, option, type Subcommand } from "../options.ts";
import { indent, lines, paragraphs, report, section, showProgress, table } from "../output.ts";

interface Options {
  within?: string;
  json?: boolean;
}

const quantity = { upper: "upper queens, q(n) - n phi", lower: "lower queens, q(n) - n/phi" };

const words = {
  valid: { low: "at least", high: "at most" },
  strict: { low: "above", high: "below" },
  best: { low: "infimum", high: "supremum" },
  limiting: { low: "lim inf", high: "lim sup" },
};

function formatConstants(bounds: PerEnd<Constant>, sense: keyof typeof words): string {
  const sides = SIDES.map((side) => {
    const ends = bounds[side];
    const rows = ENDS.map((end) => [words[sense][end], ends[end].decimal, ends[end].exact]);
    return section(quantity[side], rows, "lr");
  });
  return lines(...sides);
}

/** The best constants, which of them are attained, and the limits inferior and superior. */
function formatLayer(layer: LayerBounds): string {
  const attained = EVERY_END.flatMap(([side, end]) => {
    const piece = layer.attained[side][end];
    return piece ? [`the ${side} ${words.best[end]}, at (${piece.column}, ${piece.row})`] : [];
  });
  const agree = EVERY_END.every(
    ([side, end]) => layer.limiting[side][end].exact === layer[side][end].exact,
  );
  return lines(
    formatConstants(layer, "best"),
    `Attained (derived): ${attained.join("; ") || "none of these"}.`,
    agree
      ? "As n grows (derived): these are the limits inferior and superior too."
      : `As n grows (derived):\n${indent(formatConstants(layer.limiting, "limiting"))}`,
  );
}

function formatComparison(name: string, bounds: Bounds, window12?: Bounds): string {
  const statements = Object.entries(published).map(([key, { name, limits }]) => {
    const follows = bounds.implies[key as keyof Bounds["implies"]];
    return [name, ...decimals(describeLimits(limits)), follows ? "implied" : "NOT implied"];
  });
  const rows = [
    ["", ...END_HEADINGS],
    [name, ...decimals(bounds)],
    ...(window12 ? [["window 12", ...decimals(window12), "derived"]] : []),
    ...statements,
  ];
  return `${table(rows, "lrrrr")}\nDecimals are rounded outward; implications are decided exactly.`;
}

/** Of the fields that only some kinds have, each function below uses those of its own kind. */
type Full = Required<Bounds>;

function formatNear({ near }: Full, { within = "1e-9" }: Options, which = ""): string {
  const rows = EVERY_END.map(([side, end]) => {
    const { column, gap } = near[side][end];
    return [`${side} ${words.best[end]}`, `off by at most ${gap}`, `column ${column}`];
  });
  return section(`Columns within ${within} of each end${which} (derived):`, rows);
}

function formatWindow(found: Full): string[] {
  const name = `window ${found.window}`;
  const heading = `The bounds of ${name}, derived exactly from a verified certificate.`;
  return [heading, formatConstants(found, "valid"), formatComparison(name, found)];
}

/** The queens' constants are set beside those of window 12 and of the paper. */
function formatQueens(found: Full, options: Options, window12: Bounds): string[] {
  return [
    "The best possible constants, certified by the automaton.",
    formatLayer(found),
    formatComparison("automaton", found, window12),
    formatNear(found, options),
  ];
}

function formatRule(found: Full, options: Options): string[] {
  const { rule, layers } = found;
  const constants = layers.map((layer, value) => {
    const text = formatLayer(layer).replaceAll("queens", "pieces");
    return layers.length > 1 ? `Value ${value}\n${indent(text)}` : text;
  });
  return [
    `The best possible constants of the rule "${rule}", certified. Decimals are rounded outward.`,
    ...constants,
    formatNear(found, options, layers.length > 1 ? ` of value ${layers.length - 1}` : ""),
  ];
}

function formatTiles(found: Full): string[] {
  const { rule, value, offsets } = found;
  const [upper, lower] = SIDES.map((side) => `${offsets[side].least}..${offsets[side].greatest}`);
  return [
    `Constants of the rule "${rule}"${value > 0 ? `, for value ${value}` : ""}, certified. Decimals are rounded outward.`,
    formatConstants(found, "strict").replaceAll("queens", "pieces"),
    ...(rule === "greedy" ? [formatComparison("tiles", found)] : []),
    `These constants are valid, but not the best: they come from the extreme offsets alone, ${upper} and ${lower}.\n` +
      'The best need an automaton. If "queens certify --rule" chose tiles, none is within reach.' +
      (value > 0 ? "\nqueens-check gives the offsets of the lower values too." : ""),
  ];
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const show = (result: object, parts: string[]): void =>
    report(options, result, () => paragraphs(...parts));
  const bytes = await (file ? readCertificate(file) : readShipped("automaton"));
  const kinds = [...BOUNDED, "n-queens-constant"] as const;
  const asked = { ...options, onProgress: showProgress };
  const read = about(file ?? "automaton", () => readForBounds(bytes, kinds, asked));
  if (read.kind === "n-queens-constant") {
    const alpha = summariseAlpha(read);
    const rows = [["certified here", alpha.alphaLow, alpha.alphaHigh], ...publishedIntervals];
    const text = section("The n-queens constant alpha, taking Simkin's theorem on trust:", rows);
    return show({ kind: read.kind, ...alpha }, [text]);
  }
  const found = boundsOf(read, options) as Full;
  if (read.kind === "invariant") return show(found, formatWindow(found));
  if (read.kind === "tiles") return show(found, formatTiles(found));
  if (found.rule !== "greedy") return show(found, formatRule(found, options));
  const window12 = bounds(await readShipped("window-12"));
  show({ ...found, window12 }, formatQueens(found, options, window12));
}

export const command: Subcommand = {
  description: "print the constants that a certificate proves (default: the automaton)",
  arguments: { "[FILE]": CERTIFICATE_HELP },
  options: [
    option(
      "--within <D>",
      "automaton, rule: find columns this near to each constant (default: 1e-9)",
    ),
    jsonOption,
  ],
  examples: ["queens bounds window-12", "queens bounds --within 1e-30"],
  run,
};
