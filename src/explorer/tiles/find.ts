// Finds a rule's graph of tiles. Nothing here is trusted: the checker decides.
import { check } from "../../../checker/index.ts";
import { encode } from "../../certificate/encode.ts";
import type { Proof } from "../../certificate/verified.ts";
import { ConstructionError, InputError, MemoryError } from "../../errors.ts";
import { formatRule, type Rule } from "../../model/board/rule.ts";
import { Budget, OutOfMemory } from "../../model/records.ts";
import type { OnProgress } from "../../progress.ts";
import type { Search } from "../search.ts";
import { H, MAX_LEAP } from "./layout.ts";
import { mergeViews } from "./merge.ts";
import { GIB, outlook } from "./outlook.ts";
import { FailedRun } from "./runs.ts";
import { type Start, startOf } from "./start.ts";
import { ViewTree } from "./views.ts";

/** How many runs a view has, guess by guess. */
export const LENGTHS = [6, 8, 11, 16];

function budgetOf(memory = 1): Budget {
  if (memory > 0 && Number.isFinite(memory)) return new Budget(memory * GIB);
  throw new InputError(`memory must be a positive number of GiB, not ${memory}`);
}

const isWithinReach = ({ leaps }: Rule): boolean =>
  leaps.flat().every((length) => Math.abs(length) <= MAX_LEAP);

function outOfReach(rule: Rule, why: string, advice?: string): ConstructionError {
  const lines = [
    `the rule "${formatRule(rule)}" is out of reach of tiles: ${why}.`,
    ...(advice ? [advice] : []),
    "This is no counterexample: it proves nothing about the rule.",
  ];
  return new ConstructionError(lines.join("\n"));
}

function outOfBand(rule: Rule, evidence: string): ConstructionError {
  const why = `its pieces leave the band of ${H} rows around the two lines (${evidence})`;
  return outOfReach(
    rule,
    why,
    "No amount of memory will help; the pieces may keep to a wider band.",
  );
}

/** One guess at the bytes of a rule's certificate, from views of r runs. */
export function* guessTiles(
  rule: Rule,
  start: Start,
  r: number,
  memory?: number,
  onProgress?: OnProgress,
): Search<{ bytes: Uint8Array; views: number }> {
  const budget = budgetOf(memory);
  let tree: ViewTree | undefined;
  let [closed, used] = [false, 0];
  try {
    tree = new ViewTree(rule, start, r, budget);
    yield* tree.grow(Infinity, onProgress);
    [closed, used] = [true, budget.used];
    const { game, leaps, first, value } = rule;
    const bytes = encode({
      format: "greedy-queens",
      kind: "tiles",
      version: 1,
      rule: { game, leaps, first, value },
      tiles: mergeViews(tree, budget, onProgress),
    });
    return { bytes, views: tree.views.count };
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    const why = `the search passed its memory of ${budget.limit / GIB} GiB, which the setting "memory" (--memory GIB) raises`;
    const { levels = [], views = { count: 0 } } = tree ?? {};
    throw outOfReach(rule, why, outlook(levels, views.count, used || budget.used, closed));
  }
}

/** Guesses from ever longer views, until the checker verifies a guess. */
export function* findTiles(rule: Rule, memory?: number, onProgress?: OnProgress): Search<Proof> {
  budgetOf(memory);
  if (!isWithinReach(rule)) throw outOfReach(rule, `the proof allows no leap beyond ${MAX_LEAP}`);
  const start = startOf(rule);
  if (typeof start === "string") throw outOfBand(rule, `observed: ${start}`);

  const failedRuns: string[] = [];
  let lastFault = "";
  for (const r of LENGTHS) {
    try {
      const { bytes } = yield* guessTiles(rule, start, r, memory, onProgress);
      yield;
      const verdict = check(bytes, { onProgress });
      if (verdict.verdict === "verified") return { bytes, verdict };
      const { obligation, message } = verdict.failure;
      if (verdict.verdict === "declined") {
        throw outOfReach(rule, `the graph was found, but the checker declined it: ${message}`);
      }
      lastFault = `the checker rejected the last guess (${obligation})`;
    } catch (error) {
      // A view that is too short can lead to a run that the real board never makes.
      if (!(error instanceof FailedRun)) throw error;
      failedRuns.push(error.message);
    }
  }
  if (failedRuns.length < LENGTHS.length) throw outOfReach(rule, lastFault);
  throw outOfBand(rule, `in every guess a run fails \`${failedRuns.at(-1)}\``);
}

/** Whether the search meets more than so many words. It stops as soon as it knows. */
export function* hasMoreWords(
  rule: Rule,
  most: number,
  memory?: number,
  onProgress?: OnProgress,
): Search<boolean> {
  const budget = budgetOf(memory);
  const start = isWithinReach(rule) && startOf(rule);
  if (!start || typeof start === "string") return false;
  try {
    const tree = new ViewTree(rule, start, LENGTHS[0], budget);
    yield* tree.grow(most, onProgress);
    return tree.runs.words.count > most;
  } catch (error) {
    if ([OutOfMemory, MemoryError, FailedRun].some((type) => error instanceof type)) return false;
    throw error;
  }
}
