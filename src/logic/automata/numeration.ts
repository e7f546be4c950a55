// Ways of writing numbers as digits. docs/proofs/theory.md explains them.
import { InputError, quoted } from "../../errors.ts";
import { TooLarge } from "./budget.ts";

const MOST_TYPES = 16;
const MOST_CHILDREN = 16;
/** In some numerations a number has as many digits as it is large. */
const MOST_DIGITS = 2000;

export class Numeration {
  /** For each type, the types of its children. */
  readonly children: number[][];
  /** How many bits hold a digit. */
  readonly bits: number;
  private readonly levels: bigint[][];

  constructor(children: number[][]) {
    this.children = children;
    this.bits = 32 - Math.clz32(Math.max(...children.map(({ length }) => length)) - 1);
    this.levels = [children.map(() => 1n)];
  }

  /** For each type, how many descendants a place of that type has so many levels down. */
  descendants(depth: number): bigint[] {
    if (depth > MOST_DIGITS) throw new TooLarge(`a number has over ${MOST_DIGITS} digits`);
    while (this.levels.length <= depth) {
      const last = this.levels[this.levels.length - 1];
      this.levels.push(this.children.map((all) => all.reduce((sum, t) => sum + last[t], 0n)));
    }
    return this.levels[depth];
  }

  /** The digits of n, highest first, with leading zeros up to `atLeast` of them. */
  digitsOf(n: bigint, atLeast = 0): number[] {
    let length = atLeast;
    while (this.descendants(length)[0] <= n) length++;
    const digits: number[] = [];
    for (let rest = n, type = 0; length > 0; length--) {
      const [sizes, children] = [this.levels[length - 1], this.children[type]];
      let digit = 0;
      while (rest >= sizes[children[digit]]) rest -= sizes[children[digit++]];
      digits.push(digit);
      type = children[digit];
    }
    return digits;
  }

  valueOf(digits: number[]): bigint {
    let [value, type] = [0n, 0];
    for (const [place, digit] of digits.entries()) {
      const [sizes, children] = [this.descendants(digits.length - 1 - place), this.children[type]];
      for (let earlier = 0; earlier < digit; earlier++) value += sizes[children[earlier]];
      type = children[digit];
    }
    return value;
  }

  /** One digit of each track in one integer, the first track highest. So letters sort as tuples. */
  letterOf(digits: number[]): number {
    return digits.reduce((letter, digit) => (letter << this.bits) | digit, 0);
  }

  digitAt(letter: number, track: number, tracks: number): number {
    return (letter >> ((tracks - 1 - track) * this.bits)) & ((1 << this.bits) - 1);
  }

  /** The letters that spell a tuple, at least `atLeast` of them. */
  wordOf(tuple: bigint[], atLeast = 0): number[] {
    const length = Math.max(atLeast, ...tuple.map((n) => this.digitsOf(n).length));
    const words = tuple.map((n) => this.digitsOf(n, length));
    return Array.from({ length }, (_, place) => this.letterOf(words.map((word) => word[place])));
  }
}

const zeros = (count: number): number[] => Array(count).fill(0);

/** Each level has `a` times the places of the last, and `b` times those of the one before. */
export const quadratic = (a: number, b: number): number[][] => [[...zeros(a), 1], zeros(b)];

export const NAMED: Record<string, number[][]> = {
  fibonacci: quadratic(1, 1),
  pell: quadratic(2, 1),
  tribonacci: [[0, 1], [0, 2], [0]],
  narayana: [[0, 1], [2], [0]],
};

/** The name that `parseNumeration` reads. */
export function nameOf({ children }: Numeration): string {
  if (children.length === 1) return `base-${children[0].length}`;
  const json = JSON.stringify(children);
  return Object.keys(NAMED).find((name) => JSON.stringify(NAMED[name]) === json) ?? json;
}

function faultOf(children: unknown[]): string | undefined {
  const isType = (t: unknown): boolean => children.some((_, type) => type === t);
  if (children.length > MOST_TYPES) return `it has over ${MOST_TYPES} types`;
  for (const [type, all] of children.entries()) {
    if (!Array.isArray(all) || all.length === 0) return `type ${type} needs a list of children`;
    if (all.length > MOST_CHILDREN) return `type ${type} has over ${MOST_CHILDREN} children`;
    if (!all.every(isType)) return `a child of type ${type} is not one of the types`;
  }
  const [first = []] = children as number[][];
  if (first[0] === 0 && first.length > 1) return undefined;
  return "type 0 must be its own first child, and have a second";
}

/** A name, base-K, or the list of children as JSON. */
export function parseNumeration(text: string): Numeration {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(NAMED, name)) return new Numeration(NAMED[name]);
  const base = Number(/^base[- ]?(\d+)$/.exec(name)?.[1]);
  if (base >= 2 && base <= MOST_CHILDREN) return new Numeration([zeros(base)]);
  let children: unknown;
  try {
    children = JSON.parse(name);
  } catch {}
  const fault = Array.isArray(children)
    ? faultOf(children)
    : `write ${Object.keys(NAMED).join(", ")}, base-2 to base-${MOST_CHILDREN}, ` +
      "or each type's children, as in [[0, 1], [0]]";
  if (fault) throw new InputError(`${quoted(text)} is not a numeration: ${fault}`);
  return new Numeration(children as number[][]);
}
