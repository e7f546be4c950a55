import { shippedAutomaton } from "../../model/automaton/shipped.ts";
import { NO_SYMBOL, symbolWord } from "../../model/automaton/words.ts";
import { factors } from "../../sequence/patterns/spell.ts";

/** Every word of so many symbols that occurs anywhere in the queen word. */
export function queenWordFactors(length: number): Set<string> {
  const all = [...factors(symbolWord(shippedAutomaton), length)];
  return new Set(all.filter((word) => !word.startsWith(NO_SYMBOL)));
}
