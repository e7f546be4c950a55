import { edgesOf, startingBoard } from "./board.ts";
import { toProof } from "./proof.ts";
import { attempts, meetsCondition15, name } from "./step.ts";

const ascends = (list) => [...list].slice(1).every((item, i) => list[i] < item);
const isWord = (text) => !/[^0-3]/.test(text);

/**
 * The obligations that a certificate of the right types breaks, in the first part of the check
 * where it breaks any. A valid proof breaks none.
 */
export function faults(certificate) {
  const { window: L, start, history, states: rows, successors } = certificate;
  const board = startingBoard(L, start);
  if (L < 12 || board.m <= L || board.U < 12) return ["parameters"];

  const graph = new Map(history);
  const isSound = ([vertex, labels]) =>
    vertex.length === L &&
    isWord(vertex + labels) &&
    ascends(labels) &&
    [...labels].every((label) => graph.has(vertex.slice(1) + label));
  if (!history.every(isSound) || !ascends(history.map(([vertex]) => vertex))) return ["history"];

  const hasEdge = ([vertex, label]) => [...(graph.get(vertex) ?? "")].includes(label);
  const hasWords = (row) => row[5] in history && row[7] in history;
  if (!edgesOf(board.word, L).every(hasEdge) || rows.length === 0 || !hasWords(rows[0])) {
    return ["start"];
  }
  const [first] = toProof({ ...certificate, states: [rows[0]] }).states;
  if (name(first) !== name(board.state)) return ["start"];

  if (!rows.every(hasWords) || successors.length !== rows.length) return ["states"];
  const { states } = toProof(certificate);
  const names = states.map(name);
  const later = new Set(successors.flatMap((list, i) => list.filter((j) => j > i)));
  const isListedWell =
    successors.every((list) => ascends(list) && list.every((j) => j in states)) &&
    states.every(({ R, D, A }) => ascends(R) && ascends(D) && ascends(A)) &&
    new Set(names).size === states.length &&
    later.size === states.length - 1;
  if (!isListedWell) return ["states"];

  for (const [i, state] of states.entries()) {
    if (!meetsCondition15(state)) return ["condition-15"];
    const all = attempts(state, graph);
    const computed = all.flatMap(({ next }) => next ?? []);
    const listed = successors[i].map((j) => names[j]);
    const holds = {
      "condition-15": computed.every(meetsCondition15),
      output: all.every(({ symbol }) => !symbol || hasEdge([state.Hout, symbol])),
      transitions:
        !all.some(({ fails }) => fails) &&
        String([...new Set(computed.map(name))].sort()) === String(listed.sort()),
    };
    const broken = Object.keys(holds).filter((obligation) => !holds[obligation]);
    if (broken.length > 0) return broken;
  }
  return [];
}
