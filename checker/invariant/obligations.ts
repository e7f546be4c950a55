// The kind `invariant`. docs/proof.md shows why these obligations prove Lemma 5.
import type { Kind, Report } from "../kind.ts";
import { ensure, limit, type Result, reject } from "../verdict.ts";
import { type Board, boardBefore } from "./board.ts";
import { type Graph, key, type State, type Word } from "./state.ts";
import { step } from "./step.ts";

export interface Certificate {
  window: number;
  start: number;
  history: [vertex: Word, labels: Word][];
  /** [w, z, R, D, A, Hin, Q, Hout], with Hin and Hout as indices into `history`. */
  states: [number, number, number[], number[], number[], number, Word, number][];
  successors: number[][];
}

type Facts = Record<
  "window" | "start" | "vertices" | "historyEdges" | "states" | "stateEdges",
  number
>;

export const invariant: Kind<Certificate, Facts> = {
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

function prove(certificate: Certificate, report: Report): Result<Facts> {
  const { window: L, start, history, states, successors } = certificate;
  limit(`the window, ${L},`, L, 200);
  limit(`the start, ${start},`, start, 600);
  const board = boardBefore(start, L);
  const graph: Graph = new Map(history);

  checkParameters(certificate, board);
  report.passed("parameters");
  checkHistory(certificate, graph);
  report.passed("history");
  checkStart(certificate, graph, board);
  report.passed("start");
  checkStates(certificate);
  report.passed("states");

  // Each state but the first is a successor of an earlier one, so by its turn it has been computed.
  for (let i = 0; i < states.length; i++) {
    if (i % 1000 === 0) report.progress({ stage: "transitions", done: i, total: states.length });
    const state = stateAt(certificate, i);
    checkCondition15(state, `state ${i}`);
    const branches = step(state, graph, (why) => reject("transitions", `state ${i}: ${why}`));
    for (const { symbol } of branches) checkOutput(state, symbol, graph, i);
    const computed = branches.flatMap((branch) => branch.successors);
    for (const next of computed) checkCondition15(next, `a successor of state ${i}`);
    checkTransitions(certificate, computed, i);
  }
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
      "Lemmas 6 and 7 of that paper, and the estimate that leads from them to Theorem 1.",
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
    ensure(W.length === L && /^[0-3]*$/.test(W), "history", `vertex ${i} is not ${L} symbols`);
    ensure(i === 0 || history[i - 1][0] < W, "history", `vertex ${W} is repeated or out of order`);
    ensure(/^0?1?2?3?$/.test(labels), "history", `vertex ${W}: labels are not increasing symbols`);
    for (const s of labels) {
      ensure(graph.has(W.slice(1) + s), "history", `vertex ${W}: edge ${s} ends at no vertex`);
    }
  });
}

/**
 * start: sigma_1 .. sigma_(start-1) follows the graph, |d_j - j| <= 4 for the lower queens before
 * column `start`, and state 0 is the real state before that column.
 */
function checkStart(certificate: Certificate, graph: Graph, board: Board): void {
  const { window: L, start, states } = certificate;
  // The last window is a vertex too, since every edge ends at one.
  for (let i = L; i < board.word.length; i++) {
    const [W, s] = [board.word.slice(i - L, i), board.word[i]];
    ensure(isEdge(graph, W, s), "start", `the queen word needs the edge ${s} from vertex ${W}`);
  }
  for (let j = 1; j <= board.magnitudes.length; j++) {
    ensure(Math.abs(board.magnitudes[j - 1] - j) <= 4, "start", `|d_j - j| > 4 for j = ${j}`);
  }
  ensure(states.length > 0, "start", "there is no state 0");
  const isReal = key(stateAt(certificate, 0)) === key(board.state);
  ensure(isReal, "start", `state 0 is not ${key(board.state)}, the state before column ${start}`);
}

/**
 * states: indices are in range, sets and successor lists strictly increase, each state has one
 * successor list, each but state 0 is listed as a successor of an earlier one, and none is repeated.
 */
function checkStates({ history, states, successors }: Certificate): void {
  ensure(
    successors.length === states.length,
    "states",
    "there is not one successor list per state",
  );
  const reached = new Set([0]);
  states.forEach(([, , R, D, A, Hin, , Hout], i) => {
    ensure(inRange([Hin, Hout], history), "states", `state ${i}: Hin or Hout is out of range`);
    ensure(inRange(successors[i], states), "states", `state ${i}: a successor is out of range`);
    ensure([R, D, A].every(increases), "states", `state ${i}: R, D or A does not increase`);
    ensure(increases(successors[i]), "states", `state ${i}: its successors do not increase`);
    ensure(reached.has(i), "states", `state ${i} is not a successor of an earlier state`);
    for (const j of successors[i]) reached.add(j);
  });
  const texts = states.map((state) => JSON.stringify(state));
  const twice = texts.toSorted().find((text, i, sorted) => text === sorted[i + 1]);
  if (twice) reject("states", `state ${texts.indexOf(twice)} is listed twice`);
}

/** condition-15: w <= 4, -4 <= z <= 5, and R and D are subsets of {1, 2, 3, 4}. */
function checkCondition15({ w, z, R, D }: State, name: string): void {
  const holds = w <= 4 && -4 <= z && z <= 5 && [...R, ...D].every((x) => 1 <= x && x <= 4);
  if (!holds) reject("condition-15", `${name} has w = ${w}, z = ${z}, R = {${R}}, D = {${D}}`);
}

/** output: the symbol that a branch of state i writes is a label of Hout. */
function checkOutput({ Hout }: State, symbol: Word, graph: Graph, i: number): void {
  ensure(isEdge(graph, Hout, symbol), "output", `state ${i} writes ${symbol}, no label of ${Hout}`);
}

/** transitions: the step from state i does not fail, and { computed } = { listed successors }. */
function checkTransitions(certificate: Certificate, computed: State[], i: number): void {
  const unlisted = new Set(computed.map(key));
  for (const j of certificate.successors[i]) {
    const isComputed = unlisted.delete(key(stateAt(certificate, j)));
    ensure(isComputed, "transitions", `state ${i} lists state ${j}, which is not its successor`);
  }
  for (const next of unlisted)
    reject("transitions", `state ${i} does not list its successor ${next}`);
}

/** State i as listed. An index that is out of range gives the empty word, which no real state has. */
function stateAt({ history, states }: Certificate, i: number): State {
  const [w, z, R, D, A, Hin, Q, Hout] = states[i];
  return { w, z, R, D, A, Hin: history[Hin]?.[0] ?? "", Q, Hout: history[Hout]?.[0] ?? "" };
}

function isEdge(graph: Graph, vertex: Word, label: Word): boolean {
  return graph.get(vertex)?.includes(label) ?? false;
}

function inRange(indices: number[], list: unknown[]): boolean {
  return indices.every((i) => 0 <= i && i < list.length);
}

function increases(list: number[]): boolean {
  return list.every((x, i) => i === 0 || list[i - 1] < x);
}
