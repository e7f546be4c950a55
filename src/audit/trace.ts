import { InputError, requireInteger } from "../errors.ts";
import { boardRows } from "../model/board/board.ts";
import { queenWord, spell } from "../model/board/word.ts";
import { type Position, positions } from "../model/invariant/position.ts";
import { formatState, type StateView, viewState } from "../model/invariant/state.ts";
import type { StateGraph } from "../model/invariant/state-graph.ts";
import { type Attack, advance, place } from "../model/invariant/step.ts";
import type { OnProgress } from "../progress.ts";
import { type Footstep, MAX_WALK, type NumberedBranch, walkBoard } from "./walk.ts";

const MAX_COLUMNS = 100_000;

/** A request for sigma_index, which `vertex` allows to be any of `labels`. */
export interface Request {
  event: "request";
  index: number;
  vertex: string;
  labels: string;
  /** What the real word has there. */
  symbol: number;
}

/** A candidate row m + r. The row that is taken has no attack. */
export interface Candidate {
  event: "candidate";
  r: number;
  row: number;
  attack?: Attack;
  attacker?: { column: number; row: number };
}

/** The branch that the real board takes in a column. */
export interface TraceStep extends Omit<NumberedBranch, "read"> {
  column: number;
  m: number;
  d: number;
  /** U(n - 1) and U(m - 1). */
  upperBeforeColumn: number;
  upperBeforeM: number;
  /** The state's index in the certificate. */
  index: number;
  state: StateView;
  /** Steps 1 and 2, in order. */
  placing: (Request | Candidate)[];
  row: number;
  /** The labels of Hout, among which the symbol must be. */
  outputLabels: string;
  /** The requests of step 5. */
  searching: Request[];
}

interface RealBoard {
  rows: Int32Array;
  word: Uint8Array;
}

/** The real queen behind an attack on (n, y). Each search runs left from just past where it can be. */
function attackerOf(attack: Attack, { n, m }: Position, y: number, rows: Int32Array): number {
  const from =
    attack === "upper row" ? Math.ceil(y / 1.618) + 8 : attack === "upper antidiagonal" ? m + 8 : n;
  for (let x = Math.min(from, n - 1); x >= 0; x--) {
    const sameRow = (attack === "R" || attack === "upper row") && rows[x] === y;
    const sameSum = (attack === "A" || attack === "upper antidiagonal") && x + rows[x] === n + y;
    if (sameRow || sameSum || (attack === "D" && x - rows[x] === n - y)) return x;
  }
  throw new Error(`on the real board nothing attacks (${n}, ${y}) as the step says`);
}

/** Throws unless the state and its queen are those of the real board. */
function compareWithBoard(step: TraceStep, position: Position, word: Uint8Array): void {
  const { n, m, w, z, R, D, A, row } = position;
  const window = step.state.Hin.length;
  const [Hin, Hout] = [spell(word, m - window, m), spell(word, n - window, n)];
  const real = { w, z, R, D, A, Hin, Q: spell(word, m, m + step.state.Q.length), Hout };
  if (formatState(real) !== formatState(step.state) || step.row !== row) {
    throw new Error(`at column ${n} the real board has ${formatState(real)} and row ${row}`);
  }
}

function explain(graph: StateGraph, at: Footstep, position: Position, real: RealBoard): TraceStep {
  const { history } = graph;
  const { n, m, d, upperBeforeN, upperBeforeM } = position;
  const state = graph.states[at.index];
  const events: (Request | Candidate)[] = [];
  let index = m + state.queue.length;
  const realSymbols = history.answering((vertex) => {
    const symbol = real.word[index];
    const labels = history.labelDigits(vertex);
    events.push({
      event: "request",
      index: index++,
      vertex: history.words[vertex],
      labels,
      symbol,
    });
    return 1 << symbol;
  });
  const [placement] = place(state, realSymbols, (r, attack) => {
    const candidate: Candidate = { event: "candidate", r, row: m + r };
    if (attack) {
      const column = attackerOf(attack, position, m + r, real.rows);
      Object.assign(candidate, { attack, attacker: { column, row: real.rows[column] } });
    }
    events.push(candidate);
  });
  const placing = events.splice(0);
  // The row search is run only for the requests that it makes.
  advance(state, placement, realSymbols);
  const { read: _, ...branch } = at.branch;
  return {
    column: n,
    m,
    d,
    upperBeforeColumn: upperBeforeN,
    upperBeforeM,
    index: at.index,
    state: viewState(state, history.words),
    placing,
    ...branch,
    row: branch.queen === "upper" ? n + upperBeforeN + 1 : m + branch.queen,
    outputLabels: history.labelDigits(state.hout),
    searching: events as Request[],
  };
}

export interface TraceOptions {
  /** The first column, which is not before the certificate's start. */
  from: number;
  /** The last column. `from` unless given. */
  to?: number;
  onProgress?: OnProgress;
}

/** The real board's steps through the graphs of a verified certificate, each compared with the board. */
export function traceGraph(
  graph: StateGraph,
  { from, to = from, onProgress }: TraceOptions,
): TraceStep[] {
  requireInteger("the first column", from, 0, MAX_WALK);
  requireInteger("the last column", to, from, MAX_WALK);
  if (from < graph.start) {
    throw new InputError(`this certificate's states begin at column ${graph.start}, after ${from}`);
  }
  if (to - from >= MAX_COLUMNS) throw new InputError(`a trace has at most ${MAX_COLUMNS} columns`);
  const real = { rows: boardRows(to + 1), word: queenWord(to + 1) };
  const board = positions(real.word, from);
  const steps: TraceStep[] = [];
  for (const footstep of walkBoard(graph, real.word)) {
    if (footstep.n % 4096 === 0) onProgress?.({ stage: "columns", done: footstep.n, total: to });
    if (footstep.n < from) continue;
    const position = board.next().value as Position;
    const step = explain(graph, footstep, position, real);
    compareWithBoard(step, position, real.word);
    steps.push(step);
  }
  return steps;
}
