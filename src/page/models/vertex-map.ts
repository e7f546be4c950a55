// The history graph as points of the unit square, alone or laid over another.

import { diffGraphs, type InvariantDiff } from "../../audit/diff.ts";
import { shippedAutomaton } from "../../model/automaton/shipped.ts";
import { symbolWord } from "../../model/automaton/words.ts";
import { COLUMN_BIT, ROW_BIT, symbolAt } from "../../model/board/word.ts";
import type { BitSet } from "../../model/invariant/state.ts";
import type { StateGraph } from "../../model/invariant/state-graph.ts";
import type { OnProgress } from "../../progress.ts";
import { factors } from "../../sequence/patterns/spell.ts";

/** The arrays run in step. They are not one array of records, which is slow to pass between threads. */
export interface VertexMap {
  /** The length of the words: the shorter window, if there are two. */
  window: number;
  words: string[];
  places: Map<string, number>;
  /** The column bits and the row bits, each read newest first as a binary fraction. */
  x: Float64Array;
  y: Float64Array;
  /** The labels in the first graph and in the second. A graph that is alone stands for both. */
  labels: BitSet[][];
  /** Whether the word occurs anywhere in the queen word, which is derived from the automaton. */
  occurs: boolean[];
  sides: ("both" | "onlyA" | "onlyB")[];
  diff?: InvariantDiff;
}

function binaryFraction(word: string, bit: number): number {
  let fraction = 0;
  for (let i = 0; i < word.length; i++) {
    fraction = (fraction + (symbolAt(word, i) & bit ? 1 : 0)) / 2;
  }
  return fraction;
}

function cutLabels({ history }: StateGraph, window: number): Map<string, BitSet> {
  const labels = new Map<string, BitSet>();
  for (const [vertex, word] of history.words.entries()) {
    const cut = word.slice(-window);
    labels.set(cut, (labels.get(cut) ?? 0) | history.labels(vertex));
  }
  return labels;
}

/** The vertices of one verified graph, or of two after cutting them to the shorter window. */
export function mapVertices(a: StateGraph, b?: StateGraph, onProgress?: OnProgress): VertexMap {
  const compared = b && diffGraphs(a, b, { onProgress });
  const window = compared?.window ?? a.history.window;
  const inA = cutLabels(a, window);
  const inB = b ? cutLabels(b, window) : inA;
  const words = [...new Set([...inA.keys(), ...inB.keys()])];
  const real = factors(symbolWord(shippedAutomaton), window);
  return {
    window,
    words,
    places: new Map(words.map((word, vertex) => [word, vertex])),
    x: Float64Array.from(words, (word) => binaryFraction(word, COLUMN_BIT)),
    y: Float64Array.from(words, (word) => binaryFraction(word, ROW_BIT)),
    labels: [inA, inB].map((labels) => words.map((word) => labels.get(word) ?? 0)),
    occurs: words.map((word) => real.has(word)),
    sides: words.map((word) => (!inB.has(word) ? "onlyA" : inA.has(word) ? "both" : "onlyB")),
    diff: compared,
  };
}
