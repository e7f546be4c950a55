import { shippedAutomaton } from "../../model/automaton/shipped.ts";
import { symbolWord } from "../../model/automaton/words.ts";
import { factors } from "../../sequence/patterns/spell.ts";

/** Every word of so many symbols that occurs anywhere in the queen word. */
export function queenWordFactors(length: number): Set<string> {
  return factors(symbolWord(shippedAutomaton), length);
}
