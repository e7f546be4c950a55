// The options by which a command is asked about another rule than the greedy queens.
import type { Option } from "commander";
import { type Layer, layerOf, type Solution } from "../model/automaton/solution.ts";
import { countOption, option } from "./options.ts";

export interface LayerOptions {
  certificate?: string;
  value?: number;
}

export function layerOptions(valueHelp = "which of the rule's layers"): Option[] {
  return [
    option("--certificate <FILE>", "a certificate of a rule (default: the greedy queens)"),
    countOption("--value <V>", `${valueHelp} (default: the highest)`),
  ];
}

/** For a first look at a rule that has no certificate. */
export const ruleOption: Option = option(
  "--rule <TEXT>",
  'lay out a rule, such as "wythoff leap 1,2", without proof, to 10^7 columns',
).conflicts(["certificate", "engine"]);

/** Each way loads only what it needs: the built-in automaton, or the checker. */
export async function openSolution(file?: string): Promise<Solution> {
  if (file === undefined)
    return (await import("../model/automaton/shipped.ts")).plainSolution("greedy");
  const { toSolution } = await import("../certificate/automaton.ts");
  const { openCertificate } = await import("./certificates.ts");
  return toSolution(await openCertificate(file, ["rule"]));
}

export async function openLayer({ certificate, value }: LayerOptions): Promise<Layer> {
  return layerOf(await openSolution(certificate), value);
}
