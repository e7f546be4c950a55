// Graphviz. Every name and label is made of a verified certificate's digits and names, so none needs escaping.

import { findVertex, requireState } from "../audit/detail.ts";
import { numberedBranches } from "../audit/walk.ts";
import { InputError, requireInteger } from "../errors.ts";
import type { Automaton } from "../model/automaton/automaton.ts";
import { closure } from "../model/closure.ts";
import { formatState, viewState } from "../model/invariant/state.ts";
import type { StateGraph } from "../model/invariant/state-graph.ts";

export interface DotOptions {
  /** Invariant: which graph to draw. "history" unless given. */
  graph?: "history" | "states";
  /** Draw only the neighbourhood of this vertex or state: its index, or a vertex's word. */
  around?: string | number;
  /** How many edges, in either direction, the neighbourhood reaches. 2 unless given. */
  radius?: number;
}

interface Drawing {
  name: string;
  caption?: string;
  labels: string[];
  /** The nodes that get a double border. */
  accepts?: (node: number) => boolean;
  edges: { from: number; to: number; label: string | number }[];
}

function neighbourhood({ labels, edges }: Drawing, centre: number, radius: number): Set<number> {
  requireInteger("the radius", radius, 0, 1_000_000);
  const neighbours = labels.map((): number[] => []);
  for (const { from, to } of edges) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const onward = ([node, distance]: number[]): number[][] =>
    distance < radius ? neighbours[node].map((next) => [next, distance + 1]) : [];
  return new Set(closure([centre, 0], onward, ([node]) => node).items.map(([node]) => node));
}

function render(drawing: Drawing, centre: number | undefined, radius: number | undefined): string {
  if (centre === undefined && radius !== undefined)
    throw new InputError("a radius needs a centre: give around too");
  const near = centre === undefined ? undefined : neighbourhood(drawing, centre, radius ?? 2);
  const shown = (node: number): boolean => !near || near.has(node);
  const nodes = drawing.labels.flatMap((label, node) => {
    const bold = node === centre ? ", penwidth=3" : "";
    const double = drawing.accepts?.(node) ? ", peripheries=2" : "";
    return shown(node) ? [`  ${node} [label="${label}"${bold}${double}];\n`] : [];
  });
  const caption = drawing.caption ? `  label="${drawing.caption}";\n` : "";
  const edges = drawing.edges
    .filter(({ from, to }) => shown(from) && shown(to))
    .map(({ from, to, label }) => `  ${from} -> ${to} [label="${label}"];\n`);
  return `digraph ${drawing.name} {\n${caption}  node [shape=box, fontname="monospace"];\n${nodes.join("")}${edges.join("")}}\n`;
}

function stateIndex(states: unknown[], around?: string | number): number | undefined {
  if (around === undefined) return undefined;
  if (!/^\d+$/.test(String(around)))
    throw new InputError(`a state is given by its index, not ${JSON.stringify(around)}`);
  requireState({ states }, Number(around));
  return Number(around);
}

/** History edges carry their labels, and state edges the symbols read and the symbol written. */
export function graphToDot(
  graph: StateGraph,
  { graph: which = "history", around, radius }: DotOptions,
): string {
  const { history, states } = graph;
  if (which === "history") {
    const edges = history.words.flatMap((_, from) =>
      history.edges(from).map((it) => ({ from, ...it })),
    );
    const centre = around === undefined ? undefined : findVertex(history, around);
    return render({ name: which, labels: history.words, edges }, centre, radius);
  }
  if (which !== "states") throw new InputError(`the graph is history or states, not ${which}`);
  const labels = states.map((state, index) => {
    return `${index}: ${formatState(viewState(state, history.words)).replace(/, (?=H|Q)/g, "\\n")}`;
  });
  const edges = states.flatMap((_, from) => {
    const all = numberedBranches(graph, from);
    return graph.successors[from].map((to) => {
      const ways = all.filter(({ successor }) => successor === to);
      const label = ways.map(({ read, symbol }) => `${read || "-"} / ${symbol}`).join("\\n");
      return { from, to, label };
    });
  });
  return render({ name: which, labels, edges }, stateIndex(states, around), radius);
}

/** Draws the states of an automaton, which has no other graph. */
export function renderAutomaton(drawing: Omit<Drawing, "name">, options: DotOptions): string {
  const { graph = "states", around, radius } = options;
  if (graph !== "states") throw new InputError(`an automaton has no ${graph} graph`);
  return render({ name: "automaton", ...drawing }, stateIndex(drawing.labels, around), radius);
}

export function automatonToDot(layers: Automaton[], options: DotOptions): string {
  const [automaton] = layers;
  const labels = automaton.map((_, state) => {
    const claims = layers.map((layer) => `${layer[state].side} ${layer[state].offset}`);
    return `${state}: ${claims.join(", ")}`;
  });
  const edges = automaton.flatMap(({ children }, from) =>
    children.map((to, digit) => ({ from, to, label: digit })),
  );
  return renderAutomaton({ labels, edges }, options);
}
