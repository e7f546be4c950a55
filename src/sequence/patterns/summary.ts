// Blocks grow too long to write out, so each is kept as what a search for one pattern needs of it.
import { countUppers, NO_SYMBOL } from "../../model/automaton/words.ts";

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

export interface Search {
  /** The pattern's length. */
  length: number;
  /** Where it begins in some letters. Occurrences may overlap. */
  placesIn(letters: string): number[];
  /** How many occurrences a summary keeps at each end. */
  kept: number;
}

/** A ? in the pattern stands for any one side or symbol. */
export function searchFor(pattern: string, kept: number): Search {
  const expression = new RegExp(pattern.replaceAll("?", `[^${NO_SYMBOL}]`), "g");
  function placesIn(letters: string): number[] {
    const places: number[] = [];
    for (let found = expression.exec(letters); found; found = expression.exec(letters)) {
      places.push(found.index);
      expression.lastIndex = found.index + 1;
    }
    return places;
  }
  return { length: pattern.length, placesIn, kept };
}

const ORIGIN: Spot = { columns: 0n, uppers: 0n };

export function summariseLetter({ length, placesIn }: Search, letter: string): Summary {
  const spots = placesIn(letter).map(() => ORIGIN);
  const end = length > 1 ? letter : "";
  const size = { columns: 1n, uppers: BigInt(countUppers(letter)) };
  return { size, head: end, tail: end, count: BigInt(spots.length), firsts: spots, lasts: spots };
}

function shifted(spot: Spot, by: Spot): Spot {
  return { columns: spot.columns + by.columns, uppers: spot.uppers + by.uppers };
}

/** The summary of one block followed by another, and the consecutive occurrences around their seam. */
export function join(
  { length, placesIn, kept }: Search,
  a: Summary,
  b: Summary,
): { joined: Summary; seam: Spot[] } {
  const across: Spot[] = [];
  const places = placesIn(a.tail + b.head);
  let [counted, uppers] = [0, places.length > 0 ? -countUppers(a.tail) : 0];
  for (const at of places) {
    uppers += countUppers(a.tail.slice(counted, at));
    counted = at;
    across.push(shifted(a.size, { columns: BigInt(at - a.tail.length), uppers: BigInt(uppers) }));
  }
  const [firsts, lasts] = [b.firsts, b.lasts].map((spots) =>
    spots.map((spot) => shifted(spot, a.size)),
  );
  const tails = a.tail + b.tail;
  const joined = {
    size: shifted(a.size, b.size),
    head: (a.head + b.head).slice(0, length - 1),
    tail: tails.slice(Math.max(0, tails.length - (length - 1))),
    count: a.count + BigInt(across.length) + b.count,
    firsts: [...a.firsts, ...across, ...firsts].slice(0, kept),
    lasts: [...a.lasts, ...across, ...lasts].slice(-kept),
  };
  return { joined, seam: [...a.lasts, ...across, ...firsts] };
}
