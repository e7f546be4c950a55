import { toAutomaton, toSolution } from "../certificate/automaton.ts";
import type { Certificate } from "../certificate/formats.ts";
import { toStateGraph } from "../certificate/invariant.ts";
import { readVerified, sha256Hex } from "../certificate/verified.ts";
import { InputError } from "../errors.ts";
import { fixedPoint } from "../numbers/integers.ts";
import type { OnProgress } from "../progress.ts";
import {
  type AutomatonSummary,
  type RuleSummary,
  summariseAutomaton,
  summariseRule,
} from "./automaton-summary.ts";
import {
  describeState,
  describeVertex,
  findVertex,
  type StateDetail,
  type VertexDetail,
} from "./detail.ts";
import { type GraphSummary, summariseGraph } from "./graph-summary.ts";

export interface InspectOptions {
  /** Show the state with this index as well. */
  state?: number;
  /** Invariant: show this vertex as well, given by its word or its index. */
  vertex?: string | number;
  /** Invariant: how many columns of the real word to observe. 10^7 unless given. */
  columns?: number;
  onProgress?: OnProgress;
}

export type Contents =
  | ({ kind: "invariant"; state?: StateDetail; vertex?: VertexDetail } & GraphSummary)
  | ({ kind: "automaton" } & AutomatonSummary)
  | ({ kind: "rule" } & RuleSummary)
  | {
      kind: "n-queens-constant";
      lowerGrid: number;
      upperGrid: number;
      alphaLow: string;
      alphaHigh: string;
    };

export type Inspection = { bytes: number; sha256: string } & Contents;

/** What a verified certificate holds. */
export function contentsOf(certificate: Certificate, options: InspectOptions = {}): Contents {
  const { state, vertex, columns } = options;
  if (certificate.kind === "invariant") {
    const graph = toStateGraph(certificate);
    const details = {
      ...(state !== undefined && { state: describeState(graph, state) }),
      ...(vertex !== undefined && {
        vertex: describeVertex(graph, findVertex(graph.history, vertex)),
      }),
    };
    return {
      kind: certificate.kind,
      ...summariseGraph(graph, columns, options.onProgress),
      ...details,
    };
  }
  if (vertex !== undefined || columns !== undefined) {
    throw new InputError(
      `a certificate of kind ${certificate.kind} has no vertices to show or observe`,
    );
  }
  if (certificate.kind === "automaton") {
    return {
      kind: certificate.kind,
      ...summariseAutomaton(toAutomaton(certificate.states), state),
    };
  }
  if (certificate.kind === "rule") {
    return { kind: certificate.kind, ...summariseRule(toSolution(certificate), state) };
  }
  if (state !== undefined)
    throw new InputError(`a certificate of kind ${certificate.kind} has no states`);
  const { kind, lower, upper } = certificate;
  const [alphaLow, alphaHigh] = [lower, upper].map(({ claim }) => fixedPoint(BigInt(claim), 12));
  return { kind, lowerGrid: lower.n, upperGrid: upper.n, alphaLow, alphaHigh };
}

/** What a certificate of any kind holds. */
export function inspect(bytes: Uint8Array, options: InspectOptions = {}): Inspection {
  const certificate = readVerified(bytes, "any", options.onProgress);
  return { bytes: bytes.length, sha256: sha256Hex(bytes), ...contentsOf(certificate, options) };
}
