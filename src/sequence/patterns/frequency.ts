import { Surd } from "../../numbers/surd.ts";
import type { Survey } from "./survey.ts";

export interface Frequency {
  /** Occurrences per column, in the limit. */
  perColumn: string;
  /** The mean distance between consecutive occurrences. */
  meanDistance: { columns: string; uppers: string };
}

const DIGITS = 9;

/** Far more levels than the queens need. For another rule the two may never meet. */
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
 * At every level the word is, past a finite beginning, a row of blocks of recurring pairs. So its
 * frequency lies between the least and the greatest of theirs. This goes down until those two round
 * to the same digits, or agree so closely that the value can only be a tie.
 */
export function frequency({ pairs, ...survey }: Survey): Frequency | undefined {
  const recurring = [...pairs.keys()].filter((index) => pairs[index].recurs);
  const descend = (values: bigint[]): bigint[] =>
    pairs.map(({ children: [a, b] }) => (b === undefined ? values[a] : values[a] + values[b]));
  let { counts, lengths } = survey;
  for (let level = 0; level < MAX_LEVELS; level += 8) {
    const excess = (i: number, j: number): bigint =>
      counts[i] * lengths[j] - counts[j] * lengths[i];
    const least = recurring.reduce((best, i) => (excess(i, best) < 0n ? i : best));
    const most = recurring.reduce((best, i) => (excess(i, best) > 0n ? i : best));
    if (counts[least] > 0n) {
      const [low, high] = [least, most].map((i) => describe(counts[i], lengths[i]));
      const tie = excess(most, least) * 10n ** 30n < counts[least] * lengths[most];
      if (tie || JSON.stringify(low) === JSON.stringify(high)) return high;
    }
    for (let i = 0; i < 8; i++) [counts, lengths] = [descend(counts), descend(lengths)];
  }
  return undefined;
}
