import { type ClosedClass, closedClasses } from "../../model/automaton/classes.ts";
import { type NoFrequency, whyNoLimit } from "../../model/automaton/shares.ts";
import { Surd } from "../../numbers/surd.ts";
import type { Survey } from "./survey.ts";

export interface Frequency {
  /** Occurrences per column, in the limit. */
  perColumn: string;
  /** The mean distance between consecutive occurrences: "Infinity" where `perColumn` is "0". */
  meanDistance: { columns: string; uppers: string };
}

const DIGITS = 9;

/** Far more levels than the queens need. */
const MAX_LEVELS = 2000;

function describe(count: bigint, length: bigint): Frequency {
  const mean = Surd.of(length).over(Surd.of(count));
  return {
    perColumn: Surd.ONE.over(mean).significant(DIGITS, "nearest"),
    // One column in phi holds an upper queen.
    meanDistance: {
      columns: mean.significant(DIGITS, "nearest"),
      uppers: mean.overPhi().significant(DIGITS, "nearest"),
    },
  };
}

/**
 * At every level the blocks of a closed class of pairs are rows of the same blocks. So its share lies
 * between the least and the greatest of theirs. This goes down until those two round to the same
 * digits, or agree so closely that the value can only be a tie.
 */
function digitsOf({ states, tree }: ClosedClass, survey: Survey): Frequency | undefined {
  const all = [...tree.keys()];
  const descend = (values: bigint[]): bigint[] =>
    tree.map(({ children: [a, b] }) => (b === undefined ? values[a] : values[a] + values[b]));
  let [counts, lengths] = [survey.counts, survey.lengths].map((of) => states.map((i) => of[i]));
  if (counts.every((count) => count === 0n)) {
    return { perColumn: "0", meanDistance: { columns: "Infinity", uppers: "Infinity" } };
  }
  for (let level = 0; level < MAX_LEVELS; level += 8) {
    const excess = (i: number, j: number): bigint =>
      counts[i] * lengths[j] - counts[j] * lengths[i];
    const least = all.reduce((best, i) => (excess(i, best) < 0n ? i : best));
    const most = all.reduce((best, i) => (excess(i, best) > 0n ? i : best));
    if (counts[least] > 0n) {
      const [low, high] = [least, most].map((i) => describe(counts[i], lengths[i]));
      const tie = excess(most, least) * 10n ** 30n < counts[least] * lengths[most];
      if (tie || JSON.stringify(low) === JSON.stringify(high)) return high;
    }
    for (let i = 0; i < 8; i++) [counts, lengths] = [descend(counts), descend(lengths)];
  }
  return undefined;
}

/** A pattern's frequency where the limit exists, and otherwise why there is none. */
export function frequency(survey: Survey): { frequency: Frequency } | { noFrequency: NoFrequency } {
  const { pairs, counts, lengths } = survey;
  const classes = closedClasses(pairs);
  const noFrequency = whyNoLimit(classes, (i) => ({ count: counts[i], length: lengths[i] }));
  if (noFrequency) return { noFrequency };
  const digits = digitsOf(classes[0], survey);
  return digits ? { frequency: digits } : { noFrequency: { why: "unsettled" } };
}
