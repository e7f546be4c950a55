import { toAutomaton, toSolution } from "../certificate/automaton.ts";
import type { Kind } from "../certificate/formats.ts";
import { toStateGraph } from "../certificate/invariant.ts";
import { type Read, readProof } from "../certificate/verified.ts";
import { InputError } from "../errors.ts";
import { fixedPoint } from "../numbers/integers.ts";
import type { OnProgress } from "../progress.ts";
import {
  type AutomatonSummary,
  type RuleSummary,
  summariseAutomaton,
  summariseRule,
} from "./automaton-summary.ts";
import { type ByKind, byKind, claimedEntry } from "./by-kind.ts";
import {
  describeState,
  describeVertex,
  findVertex,
  type StateDetail,
  type VertexDetail,
} from "./detail.ts";
import { type GraphSummary, summariseGraph } from "./graph-summary.ts";
import { summariseTiles, type TileSummary } from "./tile-summary.ts";

export interface InspectOptions {
  /** Show the state with this index as well. */
  state?: number;
  /** Invariant: show this vertex as well, given by its word or its index. */
  vertex?: string | number;
  /** Invariant: how many columns of the real word to observe. 10^7 unless given. */
  columns?: number;
  onProgress?: OnProgress;
}

export interface AlphaSummary {
  lowerGrid: number;
  upperGrid: number;
  alphaLow: string;
  alphaHigh: string;
}

export interface Summaries {
  invariant: GraphSummary & { state?: StateDetail; vertex?: VertexDetail };
  automaton: AutomatonSummary;
  rule: RuleSummary;
  tiles: TileSummary;
  "n-queens-constant": AlphaSummary;
}

export type Contents = { [K in Kind]: { kind: K } & Summaries[K] }[Kind];

export type Inspection = { bytes: number; sha256: string } & Contents;

export function summariseAlpha({ certificate }: Read<"n-queens-constant">): AlphaSummary {
  const { lower, upper } = certificate;
  const [alphaLow, alphaHigh] = [lower, upper].map(({ claim }) => fixedPoint(BigInt(claim), 12));
  return { lowerGrid: lower.n, upperGrid: upper.n, alphaLow, alphaHigh };
}

const contents: ByKind<InspectOptions, Contents> = {
  invariant({ certificate }, { state, vertex, columns, onProgress }) {
    const graph = toStateGraph(certificate);
    const details = {
      ...(state !== undefined && { state: describeState(graph, state) }),
      ...(vertex !== undefined && {
        vertex: describeVertex(graph, findVertex(graph.history, vertex)),
      }),
    };
    return { kind: "invariant", ...summariseGraph(graph, columns, onProgress), ...details };
  },
  automaton: ({ certificate }, { state }) => ({
    kind: "automaton",
    ...summariseAutomaton(toAutomaton(certificate.states), state),
  }),
  rule: ({ certificate }, { state }) => ({
    kind: "rule",
    ...summariseRule(toSolution(certificate), state),
  }),
  tiles: (read) => ({ kind: "tiles", ...summariseTiles(read) }),
  "n-queens-constant": (read) => ({ kind: "n-queens-constant", ...summariseAlpha(read) }),
};

/** What the options can ask for. */
const parts: Record<Kind, { states: boolean; vertices: boolean }> = {
  invariant: { states: true, vertices: true },
  automaton: { states: true, vertices: false },
  rule: { states: true, vertices: false },
  tiles: { states: false, vertices: false },
  "n-queens-constant": { states: false, vertices: false },
};

function requireParts(bytes: Uint8Array, { state, vertex, columns }: InspectOptions): void {
  const wantsVertices = (vertex ?? columns) !== undefined;
  const claimed = (wantsVertices || state !== undefined) && claimedEntry(parts, bytes);
  if (!claimed) return;
  const [kind, has] = claimed;
  if (wantsVertices && !has.vertices) {
    throw new InputError(`a certificate of kind ${kind} has no vertices to show or observe`);
  }
  if (state !== undefined && !has.states) {
    throw new InputError(`a certificate of kind ${kind} has no states`);
  }
}

/** What a certificate of any kind holds. */
export function inspect(bytes: Uint8Array, options: InspectOptions = {}): Inspection {
  requireParts(bytes, options);
  const read = readProof(bytes, "any", options.onProgress);
  return { bytes: bytes.length, sha256: read.sha256, ...byKind(contents, read, options) };
}
