// The checker's obligations in a few words each. Only the checker says which of them hold.
import type { Kind } from "../../certificate/formats.ts";

export const aboutKind: Record<Kind, string> = {
  invariant: "Of kind invariant: the paper’s finite calculation, which sections 4 to 6 explain.",
  automaton: "Of kind automaton: a second proof, which section 7 explains.",
  rule: "Of kind rule: an automaton for the rule that the file names.",
  "n-queens-constant":
    "Of kind n-queens-constant: bounds for a neighbouring problem, on finite boards.",
};

export const commonObligations: Record<string, string> = {
  encoding: "The bytes can be read in one way only.",
  schema: "The fields have the right types.",
};

export const obligationsOf: Record<Kind, Record<string, string>> = {
  invariant: {
    parameters: "The window is long enough, and the start late enough.",
    history: "Every edge of the history graph ends at a vertex.",
    start: "The real board begins inside the graphs.",
    states: "No state is listed twice, and each can be reached.",
    "condition-15": "Every state keeps within the paper’s bounds.",
    output: "Every symbol that a step writes is one that the graph allows.",
    transitions: "Each state’s successors, computed afresh, are the ones listed.",
  },
  automaton: {
    shape: "The automaton reads Zeckendorf digits.",
    start: "Its first queens are those of the rule.",
    rows: "Every row holds exactly one queen.",
    diagonals: "So does every diagonal, and the upper ones fill in order.",
    antidiagonals: "No antidiagonal holds two.",
    greedy: "No queen could have stood lower.",
    ranges: "The range given for each state is exact.",
  },
  rule: {
    rule: "The rule is well formed.",
    shape: "The automaton reads Zeckendorf digits.",
    start: "Its first pieces are those of the rule.",
    values: "No two layers share a square.",
    rows: "Every row holds exactly one piece of each layer.",
    diagonals: "So does every diagonal.",
    antidiagonals: "Under a greedy rule, no antidiagonal holds two.",
    leaps: "No piece attacks another by a leap.",
    greedy: "No piece could have stood lower.",
    ranges: "The range given for each state is exact.",
  },
  "n-queens-constant": {
    lower: "The constant is at least what the file claims.",
    upper: "The constant is at most what the file claims.",
  },
};
