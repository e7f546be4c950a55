// The checker's obligations in a few words each. Only the checker says which of them hold.
import type { Kind } from "../../certificate/formats.ts";

export const aboutKind: Record<Kind, string> = {
  invariant:
    "Of kind invariant: the paper’s finite calculation, a list of states that the board never leaves. Sections 4 to 6 explain it.",
  automaton:
    "Of kind automaton: a second proof, by a finite machine that reads a column’s digits and gives its queen’s row. Section 7 explains it.",
  rule: "Of kind rule: a machine that reads a column’s digits and gives its row, under another rule than the queens’. Section 9 explains it.",
  tiles:
    "Of kind tiles: a graph in which a rule’s whole board is a path, 34 or 55 columns at a step. Section 9 explains it.",
  "n-queens-constant":
    "Of kind n-queens-constant: a neighbouring problem, which the rest of this page does not need. It bounds the number α that governs how many ways there are to fill a finite board with queens.",
};

export const commonObligations: Record<string, string> = {
  encoding: "The bytes can be read in one way only.",
  schema: "The fields have the right types.",
};

export const obligationsOf: Record<Kind, Record<string, string>> = {
  invariant: {
    parameters: "The window is long enough, and the start late enough.",
    history: "The history graph is well formed: each edge ends at one of its runs.",
    start:
      "Up to the start, the real board obeys the graph. Its state there is the first on the list.",
    states: "No state is listed twice, and each can be reached.",
    "condition-15": "The numbers in every state stay small (Condition 15, in section 4).",
    output: "Every symbol that a step writes is one that the graph allows.",
    transitions: "A step from each state, computed afresh, leads to just the states listed for it.",
  },
  automaton: {
    shape: "The automaton can read the digits of every column.",
    start: "Its first queens are those of the rule.",
    rows: "Every row holds exactly one queen.",
    diagonals: "So does every diagonal.",
    antidiagonals: "No antidiagonal (falling diagonal) holds two.",
    greedy: "No queen could have stood lower.",
    ranges: "The file’s bounds on the distance from the lines are exact, state by state.",
  },
  rule: {
    rule: "The rule is well formed.",
    shape: "The automaton can read the digits of every column.",
    start: "Its first pieces are those of the rule.",
    values: "No two layers share a square.",
    rows: "Every row holds exactly one piece of each layer.",
    diagonals: "So does every diagonal.",
    antidiagonals: "Under a greedy rule, no antidiagonal holds two.",
    leaps: "No piece attacks another by a leap.",
    greedy: "No piece could have stood lower.",
    ranges: "The file’s bounds on the distance from the lines are exact, state by state.",
  },
  tiles: {
    rule: "The rule is well formed.",
    shape: "Every tile has children of the right lengths, and all are numbered in order.",
    cuts: "Where one tile follows another, so do their children.",
    start:
      "The first 186 columns, laid out by the rule, stay in the band and leave no gap behind it.",
    band: "In every tile, each column has a free square in the band.",
    rows: "Every row holds a piece of each layer by the time it leaves the band.",
    diagonals: "So does every diagonal.",
    states: "Each tile, run from the state at its beginning, ends in the state at its end.",
    words: "Each tile, when run, writes the words of its children.",
  },
  "n-queens-constant": {
    lower: "The constant is at least what the file claims.",
    upper: "The constant is at most what the file claims.",
  },
};
