// What a question may speak of: some definitions, and a certified automaton for each recursive one.
import type { Theory } from "../../certificate/theory.ts";
import { InputError } from "../../errors.ts";
import type { Automaton } from "../../logic/automata/automaton.ts";
import type { Budget } from "../../logic/automata/budget.ts";
import { type Numeration, nameOf } from "../../logic/automata/numeration.ts";
import { FIBONACCI, piecesOf } from "../../logic/decide/pieces.ts";
import { parseTheory } from "../../logic/language/parse.ts";
import type { Definition } from "../../logic/language/syntax.ts";
import { plainSolution } from "../../model/automaton/shipped.ts";
import { layerOf, type Solution } from "../../model/automaton/solution.ts";
import { layerDefinitions, layerName } from "./rule-theory.ts";

export interface Subject {
  numeration: Numeration;
  definitions: Definition[];
  /** By name. Each is made only if a question needs it. */
  automata: Map<string, (budget: Budget) => Automaton>;
}

/** `q` is the layer of the value asked for. With several layers, they are also q0, q1 and so on. */
export function ruleSubject(solution: Solution, value?: number): Subject {
  const { rule, layers } = solution;
  const asked = layerName(rule, layerOf(solution, value).value);
  const alias = asked === "q" ? [] : [`define q(n) := least y: y = ${asked}(n)`];
  return {
    numeration: FIBONACCI,
    definitions: parseTheory([...layerDefinitions(rule), ...alias].join("\n")) as Definition[],
    automata: new Map(
      layers.map((layer, own) => [layerName(rule, own), (budget) => piecesOf(layer, budget)]),
    ),
  };
}

export function queensSubject(value?: number): Subject {
  return ruleSubject(plainSolution("greedy"), value);
}

/** The greedy queens are there too, if the theory has their numeration and leaves their name free. */
export function theorySubject(theory: Theory, value?: number): Subject {
  if (value !== undefined)
    throw new InputError("a value chooses a rule's layer; a theory has none");
  const { numeration } = theory;
  const definitions = theory.items.filter((item) => item.is === "define");
  const automata = new Map([...theory.automata].map(([name, own]) => [name, () => own]));
  if (nameOf(numeration) !== "fibonacci" || definitions.some(({ name }) => name === "q")) {
    return { numeration, definitions, automata };
  }
  const queens = queensSubject();
  return {
    numeration,
    definitions: [...queens.definitions, ...definitions],
    automata: new Map([...queens.automata, ...automata]),
  };
}
