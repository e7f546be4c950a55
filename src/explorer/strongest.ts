// The strongest certificate that a rule can get: its automaton, or else its tiles.
import { toRuleCertificate } from "../certificate/automaton.ts";
import type { OnSubject } from "../certificate/subject.ts";
import type { Proof } from "../certificate/verified.ts";
import { ConstructionError } from "../errors.ts";
import type { Rule } from "../model/board/rule.ts";
import type { OnProgress } from "../progress.ts";
import { MAX_VIEWS, solveRule } from "./rule/find.ts";
import type { Search } from "./search.ts";
import { findTiles, hasMoreWords } from "./tiles/find.ts";

/**
 * The automaton's search meets many views for each word of a tile, as a view begins at any column
 * and a word at one in about 47. Fifteen rules that were tried had from 78 to 101; this leaves a margin.
 */
const VIEWS_PER_WORD = 50;

export function* proveRule(
  rule: Rule,
  memory?: number,
  onProgress?: OnProgress,
  begin?: OnSubject,
): Search<Proof> {
  let why = "its tile graph is so large that the search for an automaton would give up";
  let noAutomaton = `No automaton was sought, as ${why}.`;
  if (!(yield* hasMoreWords(rule, MAX_VIEWS / VIEWS_PER_WORD, memory, onProgress))) {
    begin?.({ kind: "rule", rule });
    try {
      return yield* solveRule(rule, toRuleCertificate, onProgress);
    } catch (error) {
      if (!(error instanceof ConstructionError)) throw error;
      why = "the search for an automaton gave up";
      noAutomaton = `For an automaton, ${error.message}`;
    }
  }
  begin?.({ kind: "tiles", rule });
  try {
    const choice = `This rule gets tiles, which give its offsets but not its best constants: ${why}.`;
    return { ...(yield* findTiles(rule, memory, onProgress)), choice };
  } catch (error) {
    if (!(error instanceof ConstructionError)) throw error;
    throw new ConstructionError(`${error.message}\n${noAutomaton}`);
  }
}
