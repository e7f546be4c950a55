// Blocks grow too long to write out, so each is kept as what a search for one pattern needs of it.
import { countUppers } from "../../model/automaton/words.ts";

/** Where an occurrence begins: after so many columns of a block, and so many upper queens. */
export interface Spot {
  columns: bigint;
  uppers: bigint;
}

export interface Summary {
  size: Spot;
  /** The letters at each end, one fewer than the pattern has. */
  head: string;
  tail: string;
  count: bigint;
  /** The first and the last few occurrences. */
  firsts: Spot[];
  lasts: Spot[];
}

/** A pattern, and how many occurrences a summary keeps at each end. */
export interface Search {
  pattern: string;
  kept: number;
}

const ORIGIN: Spot = { columns: 0n, uppers: 0n };

export function summariseLetter({ pattern }: Search, letter: string): Summary {
  const spots = letter === pattern ? [ORIGIN] : [];
  const end = pattern.length > 1 ? letter : "";
  const size = { columns: 1n, uppers: BigInt(countUppers(letter)) };
  return { size, head: end, tail: end, count: BigInt(spots.length), firsts: spots, lasts: spots };
}

function shifted(spot: Spot, by: Spot): Spot {
  return { columns: spot.columns + by.columns, uppers: spot.uppers + by.uppers };
}

/** The summary of one block followed by another, and the consecutive occurrences around their seam. */
export function join(
  { pattern, kept }: Search,
  a: Summary,
  b: Summary,
): { joined: Summary; seam: Spot[] } {
  const across: Spot[] = [];
  const letters = a.tail + b.head;
  for (let at = letters.indexOf(pattern); at >= 0; at = letters.indexOf(pattern, at + 1)) {
    const rest = a.tail.slice(at);
    across.push(
      shifted(a.size, { columns: BigInt(-rest.length), uppers: BigInt(-countUppers(rest)) }),
    );
  }
  const [firsts, lasts] = [b.firsts, b.lasts].map((spots) =>
    spots.map((spot) => shifted(spot, a.size)),
  );
  const tails = a.tail + b.tail;
  const joined = {
    size: shifted(a.size, b.size),
    head: (a.head + b.head).slice(0, pattern.length - 1),
    tail: tails.slice(Math.max(0, tails.length - (pattern.length - 1))),
    count: a.count + BigInt(across.length) + b.count,
    firsts: [...a.firsts, ...across, ...firsts].slice(0, kept),
    lasts: [...a.lasts, ...across, ...lasts].slice(-kept),
  };
  return { joined, seam: [...a.lasts, ...across, ...firsts] };
}
