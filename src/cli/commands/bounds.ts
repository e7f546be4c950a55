import type { Command } from "commander";
import { type Bounds, boundsOf } from "../../audit/bounds/bounds.ts";
import {
  type Constant,
  describeLimits,
  ENDS,
  type PerEnd,
  SIDES,
} from "../../audit/bounds/limits.ts";
import { published } from "../../audit/bounds/published.ts";
import { contentsOf } from "../../audit/inspect.ts";
import type { NQueensCertificate } from "../../certificate/formats.ts";
import { readVerified } from "../../certificate/verified.ts";
import { InputError } from "../../errors.ts";
import { publishedIntervals } from "../../games/n-queens/published.ts";
import { certificateArgument, openCertificate } from "../certificates.ts";
import { readShipped } from "../files.ts";
import { examples, jsonOption } from "../options.ts";
import { indent, report, table } from "../output.ts";

interface Options {
  within?: string;
  json?: boolean;
}

const quantity = { upper: "upper queens, q(n) - n phi", lower: "lower queens, q(n) - n/phi" };

function formatConstants(bounds: PerEnd<Constant>, best: boolean): string {
  const words = best ? { low: "infimum", high: "supremum" } : { low: "at least", high: "at most" };
  const sides = SIDES.map((side) => {
    const rows = ENDS.map((end) => [
      words[end],
      bounds[side][end].decimal,
      bounds[side][end].exact,
    ]);
    return `${quantity[side]}\n${indent(table(rows, "lr"))}`;
  });
  return sides.join("\n");
}

function formatComparison(bounds: Bounds, window12?: Bounds): string {
  const decimals = (ends: PerEnd<Constant>): string[] =>
    SIDES.flatMap((side) => ENDS.map((end) => ends[side][end].decimal));
  const statements = Object.entries(published).map(([key, { name, limits }]) => {
    const follows = bounds.implies[key as keyof Bounds["implies"]];
    return [name, ...decimals(describeLimits(limits)), follows ? "implied" : "NOT implied"];
  });
  const rows = [
    ["", "upper from", "to", "lower from", "to"],
    [bounds.kind === "automaton" ? "automaton" : `window ${bounds.window}`, ...decimals(bounds)],
    ...(window12 ? [["window 12", ...decimals(window12), "derived"]] : []),
    ...statements,
  ];
  return table(rows, "lrrrr");
}

function formatNear(near: NonNullable<Bounds["near"]>, within: string, which = ""): string {
  const rows = SIDES.flatMap((side) =>
    ENDS.map((end) => {
      const { column, gap } = near[side][end];
      return [
        `${side} ${end === "low" ? "infimum" : "supremum"}`,
        `off by at most ${gap}`,
        `column ${column}`,
      ];
    }),
  );
  return `Columns within ${within} of each end${which} (derived):\n${indent(table(rows))}`;
}

function formatRuleBounds(
  { rule, layers = [], near }: Bounds,
  { within = "1e-9" }: Options,
): string {
  const constants = layers.map((layer, value) => {
    const text = formatConstants(layer, true).replaceAll("queens", "pieces");
    return layers.length > 1 ? `Value ${value}\n${indent(text)}` : text;
  });
  const which = layers.length > 1 ? ` of value ${layers.length - 1}` : "";
  return [
    `The best possible constants of the rule "${rule}", certified. Decimals are rounded outward.`,
    ...constants,
    ...(near ? [formatNear(near, within, which)] : []),
  ].join("\n\n");
}

function reportAlpha(certificate: NQueensCertificate, options: Options): void {
  if (options.within) throw new InputError("--within applies to an automaton only");
  const contents = contentsOf(certificate) as { alphaLow: string; alphaHigh: string };
  const rows = [["certified here", contents.alphaLow, contents.alphaHigh], ...publishedIntervals];
  report(
    options,
    contents,
    () => `The n-queens constant alpha, taking Simkin's theorem on trust:\n${indent(table(rows))}`,
  );
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const certificate = file
    ? await openCertificate(file, "any")
    : readVerified(await readShipped("automaton"), ["automaton"]);
  if (certificate.kind === "n-queens-constant") return reportAlpha(certificate, options);
  const bounds = boundsOf(certificate, options.within);
  if (bounds.layers) return report(options, bounds, () => formatRuleBounds(bounds, options));
  const window12 =
    bounds.near && boundsOf(readVerified(await readShipped("window-12"), ["invariant"]));
  report(options, { ...bounds, window12 }, () =>
    [
      bounds.near
        ? "The best possible constants, certified by the automaton."
        : `The bounds of window ${bounds.window}, derived exactly from a verified certificate.`,
      formatConstants(bounds, bounds.near !== undefined),
      `${formatComparison(bounds, window12)}\nDecimals are rounded outward; implications are decided exactly.`,
      ...(bounds.near ? [formatNear(bounds.near, options.within ?? "1e-9")] : []),
    ].join("\n\n"),
  );
}

export function define(command: Command): void {
  command
    .description("print the constants that a certificate proves (default: the automaton)")
    .addArgument(certificateArgument("[FILE]"))
    .option(
      "--within <D>",
      "automaton, rule: find columns this near to each constant (default: 1e-9)",
    )
    .addOption(jsonOption())
    .addHelpText("after", examples("queens bounds window-12", "queens bounds --within 1e-30"))
    .action(run);
}
