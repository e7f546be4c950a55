// All that the page asks of the library. Each job runs in a worker, and takes and returns plain data.
import { decode } from "../../../checker/decode.ts";
import { check, type Verdict } from "../../../checker/index.ts";
import { bestLimits } from "../../audit/bounds/best.ts";
import { type Constant, describeLimits, type PerEnd } from "../../audit/bounds/limits.ts";
import { published } from "../../audit/bounds/published.ts";
import { windowLimits } from "../../audit/bounds/window.ts";
import { type SweepRow, sweep, verifiedGraph } from "../../audit/sweep.ts";
import { type TraceStep, traceGraph } from "../../audit/trace.ts";
import { type NumberedBranch, numberedBranches } from "../../audit/walk.ts";
import { toSolution } from "../../certificate/automaton.ts";
import type { Embedded } from "../../certificate/embedded.ts";
import type { Certificate, Kind } from "../../certificate/formats.ts";
import { readVerified } from "../../certificate/verified.ts";
import { grundyTable } from "../../games/grundy.ts";
import type { Automaton } from "../../model/automaton/automaton.ts";
import { boardRows } from "../../model/board/board.ts";
import { queenWord } from "../../model/board/word.ts";
import type { OnProgress } from "../../progress.ts";
import { FOLDER, tooLargeForPage, tooLongForPage } from "../limits.ts";
import { viewBoard } from "../models/board-view.ts";
import { type Copy, copiesAt } from "../models/copies.ts";
import { damage, damageNames } from "../models/damage.ts";
import { type DigitWalk, walkDigits } from "../models/digit-walk.ts";
import { observeDistances } from "../models/observed.ts";
import { mapVertices, type VertexMap } from "../models/vertex-map.ts";
import { search, solution } from "./rule-job.ts";
import { graphOf, type Kept, keep, read, type Source } from "./sources.ts";

export interface Judgement {
  verdict: Verdict;
  /** Of the very bytes that were judged. Absent if the checker was not given them. */
  file?: Kept;
  /** The damage that was done first, in words. */
  change?: string;
  /** The damage that can be done to these bytes, if they are a proof. */
  damages: string[];
}

/** A damage by its name, and how far into the certificate it falls. */
export interface Harm {
  name: string;
  place: number;
}

function declined(obligation: string, message: string): Judgement {
  return {
    verdict: { verdict: "declined", obligations: [], failure: { obligation, message } },
    damages: [],
  };
}

/** `harm` is only for a source that has been verified. */
async function judge(
  { source, harm }: { source: Source; harm?: Harm },
  onProgress: OnProgress,
): Promise<Judgement> {
  if (source instanceof File && source.type === FOLDER)
    return declined("read", "this is a folder; drop the files that are in it");
  const tooLong = source instanceof File && tooLongForPage(source.size);
  if (tooLong) return declined("limit", tooLong);
  const original = await read(source).catch((error: Error) => error);
  if (original instanceof Error) {
    return declined("read", `cannot read the file: ${original.message}`);
  }
  const tooLarge = tooLargeForPage(original);
  if (tooLarge) return declined("limit", tooLarge);
  const { bytes, change } = harm
    ? damage(decode(original) as Certificate, harm.name, harm.place)
    : { bytes: original, change: undefined };
  const verdict = check(bytes, { onProgress });
  return {
    verdict,
    file: keep(bytes),
    change,
    damages: verdict.verdict === "verified" ? damageNames(verdict.kind as Kind) : [],
  };
}

async function automatonOf(source: Embedded, onProgress: OnProgress): Promise<Automaton> {
  return toSolution(readVerified(await read(source), ["rule"], onProgress)).layers[0];
}

type BoundName = keyof typeof published | "window" | "automaton";

async function limits(
  { invariant, automaton }: Record<"invariant" | "automaton", Embedded>,
  onProgress: OnProgress,
): Promise<Record<BoundName, PerEnd<Constant>>> {
  return {
    theorem1: describeLimits(published.theorem1.limits),
    proposition21: describeLimits(published.proposition21.limits),
    knuth: describeLimits(published.knuth.limits),
    window: describeLimits(windowLimits(await graphOf(invariant, onProgress))),
    automaton: describeLimits(bestLimits(await automatonOf(automaton, onProgress))),
  };
}

export interface ForkedStep extends TraceStep {
  /** Every branch of the state, the real one among them. */
  branches: NumberedBranch[];
}

async function steps(
  { source, from, to }: { source: Embedded; from: number; to: number },
  onProgress: OnProgress,
): Promise<{ steps: ForkedStep[]; word: Uint8Array }> {
  const graph = await graphOf(source, onProgress);
  const forked = traceGraph(graph, { from, to, onProgress }).map((step) => ({
    ...step,
    branches: numberedBranches(graph, step.index),
  }));
  return { steps: forked, word: queenWord(to + 1) };
}

/** `other` is a second certificate, or a window to construct. */
async function vertices(
  { source, other }: { source: Embedded; other?: Embedded | number },
  onProgress: OnProgress,
): Promise<VertexMap> {
  const second =
    typeof other === "number"
      ? verifiedGraph(other, undefined, onProgress)
      : other && (await graphOf(other, onProgress));
  return mapVertices(await graphOf(source, onProgress), second, onProgress);
}

async function chain(
  { source, column }: { source: Embedded; column: bigint },
  onProgress: OnProgress,
): Promise<{ copies: Copy[]; walk: DigitWalk }> {
  const walk = walkDigits(await automatonOf(source, onProgress), column);
  return { copies: copiesAt(column), walk };
}

export const jobs = {
  judge,
  board: viewBoard,
  rows: boardRows,
  limits,
  distances: observeDistances,
  steps,
  vertices,
  windows: ([from, to]: number[], onProgress: OnProgress): SweepRow[] =>
    sweep({ from, to, onProgress }),
  chain,
  search,
  solution,
  values: grundyTable,
};

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
