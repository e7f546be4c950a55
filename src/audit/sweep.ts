import { toStateGraph } from "../certificate/invariant.ts";
import { confirm } from "../certificate/verified.ts";
import { requireInteger } from "../errors.ts";
import { construct } from "../explorer/invariant/construct.ts";
import { type Counterexample, WindowFailure } from "../explorer/invariant/failure.ts";
import { queenWord, spell } from "../model/board/word.ts";
import type { HistoryGraph } from "../model/invariant/history.ts";
import { layOutStart, MAX_WINDOW, MIN_WINDOW } from "../model/invariant/start.ts";
import { type Counts, countsOf, type StateGraph } from "../model/invariant/state-graph.ts";
import type { OnProgress } from "../progress.ts";
import { type Bounds, judgeLimits } from "./bounds/bounds.ts";
import { windowLimits } from "./bounds/window.ts";

export interface VerifiedWindow extends Counts, Pick<Bounds, "upper" | "lower" | "implies"> {
  window: number;
  start: number;
  verified: true;
}

/** Symbols that a counterexample read and that the queen word never contains. */
export interface Stretch {
  word: string;
  /** The index at which the counterexample read its first symbol. */
  index: number;
  /** The window of a verified certificate in whose graph it is no path. */
  absentFrom: number;
  /** Whether every shorter stretch of the counterexample was seen in the queen word. */
  shortest: boolean;
}

export interface FailedWindow {
  window: number;
  start: number;
  verified: false;
  chain: Counterexample;
  /** The symbols that the counterexample asked for, which it took for sigma_start, sigma_(start+1), ... */
  read: string;
  stretch: Stretch;
}

export type SweepRow = VerifiedWindow | FailedWindow;

export interface SweepOptions {
  from: number;
  /** `from` unless given. */
  to?: number;
  /** One start column for all, instead of each window's default. */
  start?: number;
  onProgress?: OnProgress;
}

/** Builds a window's graphs and has the checker verify them. Throws a WindowFailure if it is too short. */
export function verifiedGraph(window: number, start?: number, onProgress?: OnProgress): StateGraph {
  const certificate = construct(window, start, onProgress);
  confirm(certificate, onProgress);
  return toStateGraph(certificate);
}

function isPath(graph: HistoryGraph, word: string): boolean {
  if (word.length <= graph.window) return graph.words.some((vertex) => vertex.includes(word));
  const first = graph.find(word.slice(0, graph.window));
  return first !== undefined && graph.walk(first, word.slice(graph.window)) >= 0;
}

/** The longer windows that are asked whether a stretch occurs, and how much of the real word is read. */
const WITNESS_WINDOWS = [12, 24];
const SEEN_COLUMNS = 2 ** 21;

/** Finds stretches. It builds each witness at most once, and only when the one before is not enough. */
function stretchFinder(onProgress?: OnProgress): (symbols: string) => Stretch {
  const witnesses: HistoryGraph[] = [];
  let seen: string | undefined;
  return (symbols) => {
    seen ??= spell(queenWord(SEEN_COLUMNS), 1, SEEN_COLUMNS);
    let unsettled = Infinity;
    for (let length = 1; length <= symbols.length; length++) {
      for (let at = 0; at + length <= symbols.length; at++) {
        const word = symbols.slice(at, at + length);
        if (seen.includes(word)) continue;
        const absentFrom = WITNESS_WINDOWS.find((window) => {
          witnesses[window] ??= verifiedGraph(window, undefined, onProgress).history;
          return !isPath(witnesses[window], word);
        });
        if (absentFrom) return { word, index: at + 1, absentFrom, shortest: length <= unsettled };
        unsettled = Math.min(unsettled, length);
      }
    }
    throw new Error("a counterexample that breaks Condition 15 follows a verified graph");
  };
}

/** Runs the construction for each window, with the checker's verdict or the evidence of failure. */
export function sweep({ from, to = from, start, onProgress }: SweepOptions): SweepRow[] {
  requireInteger("the first window", from, MIN_WINDOW, MAX_WINDOW);
  requireInteger("the last window", to, from, MAX_WINDOW);
  const starts = Array.from({ length: to - from + 1 }, (_, i) => layOutStart(from + i, start));
  const findStretch = stretchFinder(onProgress);
  return starts.map(({ window, position, word }) => {
    const within: OnProgress = (progress) =>
      onProgress?.({ ...progress, stage: `window ${window}, ${progress.stage}` });
    try {
      const graph = verifiedGraph(window, position.n, within);
      const constants = judgeLimits(windowLimits(graph));
      return { window, start: position.n, verified: true, ...countsOf(graph), ...constants };
    } catch (error) {
      if (!(error instanceof WindowFailure)) throw error;
      const chain = error.counterexample;
      const read = chain.steps.map((step) => step.read).join("");
      const stretch = findStretch(word + read);
      return { window, start: position.n, verified: false, chain, read, stretch };
    }
  });
}
