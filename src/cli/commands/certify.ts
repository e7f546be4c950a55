import { type CertifyOptions, prove } from "../../explorer/certify.ts";
import { readCertificate } from "../files.ts";
import { defaultMemory, parseMemory } from "../memory.ts";
import { countOption, jsonOption, option, type Subcommand } from "../options.ts";
import { printMessage, showProgress } from "../output.ts";
import { type SaveOptions, saveOption, saveProof } from "../save.ts";
import { readTheory } from "../theory.ts";

/** A theory and a guess are named by their files. */
type Options = Omit<CertifyOptions, "guess"> & SaveOptions & { guess?: string };

async function run(kind: CertifyOptions["kind"], options: Options): Promise<void> {
  const { output, json, theory, guess, ...rest } = options;
  const settings: CertifyOptions = {
    ...rest,
    theory: theory === undefined ? undefined : await readTheory(theory),
    guess: guess === undefined ? undefined : await readCertificate(guess),
  };
  const isSearch = kind
    ? kind === "tiles" || kind === "theory"
    : (rest.rule ?? theory) !== undefined;
  if (isSearch) settings.memory ??= defaultMemory();
  return saveProof({ output, json }, (begin) => {
    const proof = prove({ kind, ...settings, onProgress: showProgress }, begin);
    if (proof.choice) printMessage(proof.choice);
    return proof;
  });
}

export const command: Subcommand = {
  description: "build a certificate, have the checker verify it, and only then write it",
  arguments: {
    "[KIND]": "invariant (the default), automaton, rule, tiles, theory or n-queens-constant",
  },
  options: [
    option(
      "--rule <TEXT>",
      "greedy|wythoff [leap K,L]... [first R0,R1,...] [value G]; without a KIND, " +
        "gives rule where that reaches it and otherwise tiles",
    ),
    option("--theory <FILE>", "a text of definitions and theorems to prove, - for standard input"),
    option(
      "--numeration <NAME>",
      "theory: fibonacci, pell, tribonacci, narayana, base-K or children as JSON (default: chosen)",
    ),
    option("--guess <FILE>", "theory: a certificate whose automata are tried first"),
    countOption("--seconds <N>", "theory: how long the search may take (default: 100)"),
    option(
      "--memory <GIB>",
      "tiles and theory: the most that the search may take (default: 1, or half the machine's if less)",
      parseMemory,
    ),
    countOption("--window <L>", "invariant: the window length, 4 to 200 (default: 12)"),
    countOption(
      "--start <N>",
      "invariant: the start column, to 600 (default: 30, or 2L if larger)",
    ),
    countOption(
      "--lower <n>",
      "n-queens-constant: the lower bound's grid, 1 to 16384 (default: 2560)",
    ),
    countOption(
      "--upper <n>",
      "n-queens-constant: the upper bound's grid, 3 to 5000 (default: 1100)",
    ),
    saveOption,
    jsonOption,
  ],
  examples: [
    "queens certify --window 13",
    'queens certify --rule "wythoff leap 1,2 leap 2,1" -o maharaja.msgpack',
    'queens certify tiles --rule "wythoff value 3" --memory 2',
    "queens certify --theory examples/wythoff.txt -o wythoff.msgpack",
    "queens certify automaton -o a.msgpack",
    "queens certify n-queens-constant --lower 256 --upper 128",
  ],
  run,
};
