import { shippedAutomaton } from "../automaton/shipped.ts";
import { factors } from "./spell.ts";
import { NO_SYMBOL, symbolWord } from "./words.ts";

/** Every word of so many symbols that occurs anywhere in the queen word. */
export function queenWordFactors(length: number): Set<string> {
  const all = [...factors(symbolWord(shippedAutomaton), length)];
  return new Set(all.filter((word) => !word.startsWith(NO_SYMBOL)));
}
