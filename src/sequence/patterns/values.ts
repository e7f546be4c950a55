// Which values the OEIS sequences of runs and gaps ever take.

import { InputError } from "../../errors.ts";
import { shippedAutomaton } from "../../model/automaton/shipped.ts";
import { sideWord } from "../../model/automaton/words.ts";
import { factors, speller } from "./spell.ts";

/** The terms that a stretch of sides fixes. `opening` says that it begins at column 0. */
type Terms = (sides: string, opening: boolean) => number[];

/** The blocks of equal items that are known to be whole. */
function wholeRuns<T>(items: T[], opening: boolean): { item: T; length: number }[] {
  const starts = [...items.keys()].filter((i) => (i === 0 ? opening : items[i] !== items[i - 1]));
  return starts.slice(1).map((end, i) => ({ item: items[starts[i]], length: end - starts[i] }));
}

function runsOf(side: string): Terms {
  return (sides, opening) =>
    wholeRuns([...sides], opening).flatMap(({ item, length }) => (item === side ? [length] : []));
}

function gapsBetween(side: string): Terms {
  return (sides) =>
    sides
      .split(side)
      .slice(1, -1)
      .map((others) => others.length + 1);
}

const sequences: Record<string, { meaning: string; terms: Terms }> = {
  A275885: { meaning: "lengths of the runs of lower queens", terms: runsOf("L") },
  A275886: { meaning: "lengths of the runs of upper queens", terms: runsOf("U") },
  A275887: {
    meaning: "lengths of the runs within A275885",
    terms: (sides, opening) =>
      wholeRuns(runsOf("L")(sides, opening), opening).map(({ length }) => length),
  },
  A275888: { meaning: "gaps between upper columns", terms: gapsBetween("U") },
  A275889: { meaning: "gaps between lower columns", terms: gapsBetween("L") },
};

export interface Values {
  sequence: string;
  meaning: string;
  values: number[];
}

/**
 * Every term but the first few is the first that some stretch of sides fixes. So once every stretch
 * of a length fixes a term, those stretches and the opening one show all the values.
 */
export function valuesTaken(name: string): Values {
  const sequence = name.toUpperCase();
  if (!Object.hasOwn(sequences, sequence)) {
    throw new InputError(
      `values are listed for ${Object.keys(sequences).join(", ")}, not for ${name}`,
    );
  }
  const { meaning, terms } = sequences[sequence];
  const tree = sideWord(shippedAutomaton);
  for (let length = 16; ; length *= 2) {
    const lists = [...factors(tree, length)].map((sides) => terms(sides, false));
    lists.push(terms(speller(tree)(0n, length), true));
    if (lists.some((list) => list.length === 0)) continue;
    return { sequence, meaning, values: [...new Set(lists.flat())].sort((a, b) => a - b) };
  }
}
