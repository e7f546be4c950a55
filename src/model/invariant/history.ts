import { COLUMN_BIT, symbolAt } from "../board/word.ts";
import { type BitSet, members } from "./state.ts";
import type { SymbolSource } from "./step.ts";

const LABEL_DIGITS = Array.from({ length: 16 }, (_, labels) => members(labels).join(""));

/** The history graph, with its vertices numbered in the order in which they were added. */
export class HistoryGraph implements SymbolSource {
  readonly window: number;
  readonly words: string[] = [];
  edgeCount = 0;
  private readonly numbers = new Map<string, number>();
  private readonly labelSets: BitSet[] = [];
  private readonly newestColumnBits: BitSet[] = [];
  /** Four entries per vertex, one for each label. */
  private readonly targets: number[] = [];

  constructor(window: number) {
    this.window = window;
  }

  /** The graph of [vertex, labels] records, whose vertices keep their places. */
  static from(window: number, records: [string, string][]): HistoryGraph {
    const graph = new HistoryGraph(window);
    for (const [word] of records) graph.addVertex(word);
    records.forEach(([, labels], vertex) => {
      for (const label of labels) graph.addEdge(vertex, Number(label));
    });
    return graph;
  }

  find(word: string): number | undefined {
    return this.numbers.get(word);
  }

  addVertex(word: string): number {
    const known = this.numbers.get(word);
    if (known !== undefined) return known;
    let bits = 0;
    for (let age = 0; age < 4; age++) {
      if (symbolAt(word, word.length - 1 - age) & COLUMN_BIT) bits |= 1 << age;
    }
    this.numbers.set(word, this.words.length);
    this.labelSets.push(0);
    this.newestColumnBits.push(bits);
    this.targets.push(-1, -1, -1, -1);
    return this.words.push(word) - 1;
  }

  /** Adds the edge and its end vertex, and says whether the edge is new. */
  addEdge(vertex: number, label: number): boolean {
    if (this.follow(vertex, label) >= 0) return false;
    this.targets[4 * vertex + label] = this.addVertex(this.words[vertex].slice(1) + label);
    this.labelSets[vertex] |= 1 << label;
    this.edgeCount++;
    return true;
  }

  labels(vertex: number): BitSet {
    return this.labelSets[vertex];
  }

  /** The labels as increasing digits, as a certificate writes them. */
  labelDigits(vertex: number): string {
    return LABEL_DIGITS[this.labelSets[vertex]];
  }

  follow(vertex: number, label: number): number {
    return this.targets[4 * vertex + label];
  }

  edges(vertex: number): { label: number; to: number }[] {
    return members(this.labels(vertex)).map((label) => ({ label, to: this.follow(vertex, label) }));
  }

  /** Where a word of labels leads, or -1 if it leaves the graph. */
  walk(vertex: number, digits: string): number {
    let at = vertex;
    for (let i = 0; i < digits.length && at >= 0; i++) at = this.follow(at, symbolAt(digits, i));
    return at;
  }

  /** This graph as a source of symbols, with requests answered in another way. */
  answering(labels: (vertex: number) => BitSet): SymbolSource {
    return {
      labels,
      follow: (vertex, label) => this.follow(vertex, label),
      columnBits: (vertex) => this.columnBits(vertex),
    };
  }

  columnBits(vertex: number): BitSet {
    return this.newestColumnBits[vertex];
  }
}
