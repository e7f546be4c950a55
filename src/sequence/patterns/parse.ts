import { InputError } from "../../errors.ts";

export const ALPHABETS = ["sides", "symbols", "gaps"] as const;
export type Alphabet = (typeof ALPHABETS)[number];

const MAX_LETTERS = 1000;
const MAX_COLUMNS = 5000;

export interface ParsedPattern {
  as: Alphabet;
  /** The pattern as reports write it. */
  text: string;
  /** One letter per column, or ? for any: sides for a pattern of gaps. */
  letters: string;
}

/** The gaps between the upper columns of a word of sides that follows an upper column. */
export function gapsOf(sides: string): string {
  return sides
    .split("U")
    .slice(0, -1)
    .map((lowers) => lowers.length + 1)
    .join(",");
}

function alphabetOf(text: string): Alphabet {
  if (/[a-z]/i.test(text) || /^[\s?]+$/.test(text)) return "sides";
  return /[,4-9]/.test(text) ? "gaps" : "symbols";
}

const rules = {
  sides: { letter: /^[UL?]$/, wanted: "?, U or L" },
  symbols: { letter: /^[0-3?]$/, wanted: "?, 0, 1, 2 or 3" },
  gaps: { letter: /^[1-9]\d*$/, wanted: "a whole number from 1 up" },
};

/** Letters are sides, digits 0..3 are symbols, and numbers with a comma or a larger digit are gaps. */
export function parsePattern(typed: string, as: Alphabet = alphabetOf(typed)): ParsedPattern {
  if (!ALPHABETS.includes(as))
    throw new InputError(`a pattern is one of ${ALPHABETS.join(", ")}, not ${as}`);
  const separated = as === "gaps" && /[\s,]/.test(typed.trim());
  const parts = typed.toUpperCase().match(separated ? /[^\s,]+/g : /[^\s,]/gu) ?? [];
  if (parts.length === 0) throw new InputError("the pattern is empty");
  if (parts.length > MAX_LETTERS)
    throw new InputError(`a pattern has at most ${MAX_LETTERS} letters`);
  const stray = parts.find((part) => !rules[as].letter.test(part));
  if (stray) {
    throw new InputError(
      `in a pattern of ${as} each letter is ${rules[as].wanted}, not ${JSON.stringify(stray)}`,
    );
  }
  if (as !== "gaps") return { as, text: parts.join(""), letters: parts.join("") };
  const gaps = parts.map(Number);
  if (gaps.reduce((sum, gap) => sum + gap) > MAX_COLUMNS) {
    throw new InputError(`the gaps of a pattern add up to at most ${MAX_COLUMNS}`);
  }
  return {
    as,
    text: gaps.join(","),
    letters: `U${gaps.map((gap) => `${"L".repeat(gap - 1)}U`).join("")}`,
  };
}
