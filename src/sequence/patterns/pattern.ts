import { InputError, requireInteger } from "../../errors.ts";
import { shippedAutomaton } from "../../model/automaton/shipped.ts";
import { sideWord, symbolWord } from "../../model/automaton/words.ts";
import type { OnProgress } from "../../progress.ts";
import { type Fill, listFills } from "./fills.ts";
import { type Frequency, frequency } from "./frequency.ts";
import { type Alphabet, parsePattern } from "./parse.ts";
import type { Spot } from "./summary.ts";
import { type Streak, survey } from "./survey.ts";

export interface PatternOptions {
  /** How to read the pattern. Unless given, its letters decide. */
  as?: Alphabet;
  /** List the different words between consecutive occurrences. */
  fills?: boolean;
  /** List only the fills with this distance in upper queens. */
  distance?: number;
  onProgress?: OnProgress;
}

/** A distance, and the first occurrence that has the next one at that distance. */
export interface Extreme {
  distance: bigint;
  column: bigint;
}

export interface Spread {
  least: Extreme;
  greatest: Extreme;
}

/** An occurrence is placed at its first column. */
export interface Occurrences {
  pattern: string;
  as: Alphabet;
  /** How many columns an occurrence covers. */
  length: number;
  occurs: "never" | "finitely often" | "infinitely often";
  first?: bigint;
  /** The number of occurrences, if there are finitely many. */
  count?: bigint;
  /** To nine significant digits, if there are infinitely many. */
  frequency?: Frequency;
  /** Between consecutive occurrences, if there are at least two. */
  distances?: { columns: Spread; uppers: Spread };
  fills?: Fill[];
}

function spread(streaks: Streak[], unit: keyof Spot): Spread | undefined {
  let found: Spread | undefined;
  for (const { base, spots } of streaks) {
    for (let i = 1; i < spots.length; i++) {
      const here = {
        distance: spots[i][unit] - spots[i - 1][unit],
        column: base + spots[i - 1].columns,
      };
      found ??= { least: here, greatest: here };
      const { least, greatest } = found;
      if ((here.distance - least.distance || here.column - least.column) < 0n) found.least = here;
      if ((greatest.distance - here.distance || here.column - greatest.column) < 0n)
        found.greatest = here;
    }
  }
  return found;
}

/** Whether, where and how often a word of sides, symbols or gaps occurs, decided for all columns. */
export function pattern(word: string, options: PatternOptions = {}): Occurrences {
  if (typeof word !== "string") throw new InputError('a pattern is a string, such as "ULLLU"');
  const { distance, onProgress } = options;
  if (distance !== undefined) requireInteger("the distance", distance, 0, Number.MAX_SAFE_INTEGER);
  const wantsFills = options.fills || distance !== undefined;
  const parsed = parsePattern(word, options.as);
  const tree = (parsed.as === "symbols" ? symbolWord : sideWord)(shippedAutomaton);
  const found = survey(tree, { pattern: parsed.letters, kept: wantsFills ? 2 : 1 }, onProgress);
  const { first, count, streaks } = found;
  const [columns, uppers] = [spread(streaks, "columns"), spread(streaks, "uppers")];
  return {
    pattern: parsed.text,
    as: parsed.as,
    length: parsed.letters.length,
    occurs: count === undefined ? "infinitely often" : count > 0n ? "finitely often" : "never",
    ...(first !== undefined && { first }),
    ...(count === undefined ? { frequency: frequency(found) } : { count }),
    ...(columns && uppers && { distances: { columns, uppers } }),
    ...(wantsFills && {
      fills: listFills(
        tree,
        parsed,
        streaks,
        distance === undefined ? undefined : BigInt(distance),
      ),
    }),
  };
}
