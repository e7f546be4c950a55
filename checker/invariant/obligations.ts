// The kind `invariant`. docs/proofs/invariant.md shows why these obligations prove Lemma 5.
import type { Kind, Report } from "../kind.ts";
import { ensure, limit, type Result, reject } from "../verdict.ts";
import { type Board, boardBefore } from "./board.ts";
import { type Graph, type State, text, type Word } from "./state.ts";
import { step } from "./step.ts";

/** [w, z, R, D, A, Hin, Q, Hout], with Hin and Hout as indices into `history`. */
type Records = [number, number, number[], number[], number[], number, Word, number];

export interface Certificate {
  window: number;
  start: number;
  history: [vertex: Word, labels: Word][];
  states: Records[];
  successors: number[][];
}

type Fact = "window" | "start" | "vertices" | "historyEdges" | "states" | "stateEdges";

export const invariant: Kind<Certificate, Record<Fact, number>> = {
  version: 1,
  fields: {
    window: "integer",
    start: "integer",
    history: [["string", "string"]],
    states: [
      ["integer", "integer", ["integer"], ["integer"], ["integer"], "integer", "string", "integer"],
    ],
    successors: [["integer"]],
  },
  prove,
};

function prove(certificate: Certificate, report: Report): Result<Record<Fact, number>> {
  const { window: L, start, history, states, successors } = certificate;
  limit(`the window, ${L},`, L, 200);
  limit(`the start, ${start},`, start, 600);
  const board = boardBefore(start, L);
  const graph: Graph = new Map(history);
  const listed = states.map((records) => stateOf(records, history));

  checkParameters(certificate, board);
  report.passed("parameters");
  checkHistory(certificate, graph);
  report.passed("history");
  checkStart(certificate, graph, board, listed);
  report.passed("start");
  checkStates(certificate);
  report.passed("states");

  // Each state but the first is a successor of an earlier one, so by its turn it has been computed.
  listed.forEach((state, i) => {
    if (i % 1000 === 0) report.progress({ stage: "transitions", done: i, total: listed.length });
    checkCondition15(state, `state ${i}`);
    const computed = step(state, graph, (why) => reject("transitions", `state ${i}: ${why}`));
    for (const next of computed.successors) checkCondition15(next, `a successor of state ${i}`);
    checkOutput(i, computed.symbols, state.Hout, graph);
    checkTransitions(i, computed.successors, successors[i], listed);
  });
  report.passed("condition-15", "output", "transitions");

  return {
    facts: {
      window: L,
      start,
      vertices: history.length,
      historyEdges: history.reduce((sum, [, labels]) => sum + labels.length, 0),
      states: states.length,
      stateEdges: successors.reduce((sum, list) => sum + list.length, 0),
    },
    statement:
      "The j-th lower greedy queen lies d_j below the main diagonal with |d_j - j| <= 4, for " +
      "every j >= 1 (Lemma 5). Hence |q(n) - n phi| < 5/phi for every upper queen and " +
      "|q(n) - n/phi| < 4 + 5/phi for every lower queen (Theorem 1).",
    trusted: [
      'Lemmas 2 to 4 and 16 of Boon Suan Ho, "Greedy Queens and the Golden Ratio" ' +
        "(arXiv:2609.31336v1), and the induction that leads from them and these checks to Lemma 5.",
      "Lemmas 6 and 7 of that paper, and the estimate that leads from them to Theorem 1. " +
        "queens-verify, the checker in lean/, needs none of this: there it is all proved.",
    ],
  };
}

/** parameters: L >= 12, and before column `start`, m > L and U(m - 1) >= 12. */
function checkParameters({ window: L, start }: Certificate, { m, U }: Board): void {
  ensure(L >= 12, "parameters", `the window, ${L}, is less than 12`);
  ensure(m > L, "parameters", `before column ${start}, m = ${m} is not more than the window`);
  ensure(U(m - 1) >= 12, "parameters", `before column ${start}, U(m - 1) is less than 12`);
}

/**
 * history: the vertices are words of L symbols and strictly increase, the labels of each are
 * symbols and strictly increase, and every edge ends at a vertex.
 */
function checkHistory({ window: L, history }: Certificate, graph: Graph): void {
  history.forEach(([W, labels], i) => {
    const fail = (why: string): never => reject("history", `vertex ${why}`);
    if (W.length !== L || !/^[0-3]*$/.test(W)) fail(`${i} is not ${L} symbols`);
    if (i > 0 && history[i - 1][0] >= W) fail(`${W} is repeated or out of order`);
    if (!/^0?1?2?3?$/.test(labels)) fail(`${W}: labels are not increasing symbols`);
    for (const s of labels) {
      if (!graph.has(W.slice(1) + s)) fail(`${W}: edge ${s} ends at no vertex`);
    }
  });
}

/**
 * start: sigma_1 .. sigma_(start-1) follows the graph, |d_j - j| <= 4 for the lower queens before
 * column `start`, and state 0 is the real state before that column.
 */
function checkStart(certificate: Certificate, graph: Graph, board: Board, listed: State[]): void {
  const { window: L, start } = certificate;
  // The last window is a vertex too, since every edge ends at one.
  for (let i = L; i < board.word.length; i++) {
    const [W, s] = [board.word.slice(i - L, i), board.word[i]];
    ensure(isEdge(graph, W, s), "start", `the queen word needs the edge ${s} from vertex ${W}`);
  }
  for (let j = 1; j <= board.magnitudes.length; j++) {
    ensure(Math.abs(board.magnitudes[j - 1] - j) <= 4, "start", `|d_j - j| > 4 for j = ${j}`);
  }
  ensure(listed.length > 0, "start", "there is no state 0");
  const real = text(board.state);
  const isReal = text(listed[0]) === real;
  ensure(isReal, "start", `state 0 is not ${real}, the state before column ${start}`);
}

/**
 * states: indices are in range, sets and successor lists strictly increase, each state has one
 * successor list, each but state 0 is listed as a successor of an earlier one, and none is repeated.
 */
function checkStates({ history, states, successors }: Certificate): void {
  const isPaired = successors.length === states.length;
  ensure(isPaired, "states", "there is not one successor list per state");
  const reached = states.map((_, i) => i === 0);
  const seen = new Set<string>();
  states.forEach((records, i) => {
    const [_w, _z, R, D, A, Hin, _Q, Hout] = records;
    const fail = (why: string): never => reject("states", `state ${i}${why}`);
    if (!history[Hin] || !history[Hout]) fail(": Hin or Hout is out of range");
    if (!increases(R) || !increases(D) || !increases(A)) fail(": R, D or A does not increase");
    if (!increases(successors[i])) fail(": its successors do not increase");
    if (!reached[i]) fail(" is not a successor of an earlier state");
    for (const j of successors[i]) {
      if (!states[j]) fail(": a successor is out of range");
      reached[j] = true;
    }
    // No real state comes near this, and a Set of much longer strings takes quadratic time.
    if (A.length + R.length + D.length > 100) fail(": R, D and A have over 100 members");
    const key = JSON.stringify(records);
    if (seen.has(key)) fail(" is listed twice");
    seen.add(key);
  });
}

/** condition-15: w <= 4, -4 <= z <= 5, and R and D are subsets of {1, 2, 3, 4}. */
function checkCondition15({ w, z, R, D }: State, name: string): void {
  const isSmall = (x: number): boolean => 1 <= x && x <= 4;
  const holds = w <= 4 && -4 <= z && z <= 5 && R.every(isSmall) && D.every(isSmall);
  if (!holds) reject("condition-15", `${name} has w = ${w}, z = ${z}, R = {${R}}, D = {${D}}`);
}

/** output: each symbol that a branch of state i writes is a label of its Hout. */
function checkOutput(i: number, symbols: Word[], Hout: Word, graph: Graph): void {
  for (const s of symbols) {
    if (!isEdge(graph, Hout, s)) reject("output", `state ${i} writes ${s}, no label of ${Hout}`);
  }
}

/** transitions: each successor listed for state i is a computed one, and each computed one is listed. */
function checkTransitions(i: number, computed: State[], indices: number[], listed: State[]): void {
  const fail = (why: string): never => reject("transitions", `state ${i} ${why}`);
  const unlisted = new Set(computed.map(text));
  for (const j of indices) {
    const wasComputed = unlisted.delete(text(listed[j]));
    if (!wasComputed) fail(`lists state ${j}, which is not its successor`);
  }
  for (const next of unlisted) fail(`does not list its successor ${next}`);
}

/** A state as listed. An index that is out of range gives the empty word, which no real state has. */
function stateOf(records: Records, history: Certificate["history"]): State {
  const [w, z, R, D, A, Hin, Q, Hout] = records;
  return { w, z, R, D, A, Hin: history[Hin]?.[0] ?? "", Q, Hout: history[Hout]?.[0] ?? "" };
}

function isEdge(graph: Graph, vertex: Word, label: Word): boolean {
  return graph.get(vertex)?.includes(label) ?? false;
}

function increases(list: number[]): boolean {
  return list.every((x, i) => i === 0 || list[i - 1] < x);
}
