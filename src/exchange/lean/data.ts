// A verified certificate as the definitions that lean/GreedyQueens/Kernel/Sound.lean takes.
import { extreme } from "../../audit/bounds/best.ts";
import { EVERY_END } from "../../audit/bounds/limits.ts";
import { toSolution } from "../../certificate/automaton.ts";
import type { RuleCertificate } from "../../certificate/formats.ts";
import { InputError } from "../../errors.ts";
import type { Automaton } from "../../model/automaton/automaton.ts";
import { formatRule, type Rule } from "../../model/board/rule.ts";
import { Surd } from "../../numbers/surd.ts";
import { type Cover, findCover, frameOf, type Part } from "./cover.ts";
import { type PackedRanges, packRanges } from "./ranges.ts";

export interface LeanData {
  rule: Rule;
  /** Four for each layer. */
  constants: Surd[][];
  /** Lean's text for `automaton`, and for `hints`. Both need `open Kernel Table`. */
  automaton: string;
  hints: string;
  /** Into how many parts the kernel's work is cut, to keep its memory small. */
  chunks: number;
}

// A unit of work is one state of a run, tested for one layer of a rule without leaps.
const MOST_STATES = 5000;
const MOST_WORK = 250_000;
const WORK_OF_A_STATE = 6;
const WORK_OF_A_CHUNK = 5000;

/** The work for each state of a run. A leap looks back over K columns. */
function weightOf({ leaps, value }: Rule): number {
  return (value + 1) * leaps.reduce((weight, [K]) => weight + (K + 2) / 8, 1);
}

function tooLarge(rule: Rule, why: string): InputError {
  return new InputError(
    `the certificate of ${formatRule(rule)} is too large for Lean's kernel: ${why}; queens-verify can check it`,
  );
}

/** A balanced tree of these leaves, one on each line. */
export function table(leaves: string[], from = 0, to = leaves.length): string {
  if (to - from === 1) return `(${leaves[from]})`;
  const split = (from + to) >> 1;
  return `(node ${split} ${table(leaves, from, split)}\n  ${table(leaves, split, to)})`;
}

/** A number with these digits in base 2^16, the first lowest. */
function packed(digits: number[]): string {
  const texts = digits.map((digit) => digit.toString(16).padStart(4, "0"));
  return `0x${texts.reverse().join("")}`;
}

function partDigits(parts: Part[]): number[] {
  return parts.flatMap(({ run, offset, length }) => [run, offset, length]);
}

function automatonText(layers: Automaton[]): string {
  const leaves = layers[0].map(({ children }, state) => {
    const claims = layers.map((layer) => {
      const { side, offset } = layer[state];
      return `${side} ${offset < 0 ? `(${offset})` : offset}`;
    });
    return `state [${children.join(", ")}] [${claims.join(", ")}]`;
  });
  return `noncomputable def states : Table State :=\n  ${table(leaves)}
noncomputable def automaton : Automaton := ⟨${leaves.length}, states.get⟩`;
}

function coverText({ runs, root }: Cover): string {
  const leaves = runs.map(
    ({ states, parent = runs.length, parts }) =>
      `run ${packed([states.length, parent, parts.length, ...partDigits(parts), ...states])}`,
  );
  return `noncomputable def runs : Table Rule.Run :=\n  ${table(leaves)}
noncomputable def cover : Rule.Cover :=
  ⟨${runs.length}, runs.get, readParts ${root.length} ${packed(partDigits(root))}⟩`;
}

function rangesText({ denominator, bias, width, records }: PackedRanges): string {
  const leaves = records.map((record) => `leaf (nat_lit 0x${record.toString(16)})`);
  return `noncomputable def records : Table Nat :=\n  ${table(leaves)}
noncomputable def ranges : Ranges.Packed :=
  { denominator := ${denominator}, bias := ${bias}, width := ${width}, record := records.get }`;
}

function firstParents(automaton: Automaton): number[] {
  const parents = [0];
  for (const [state, { children }] of automaton.entries()) {
    for (const child of children) parents[child] ??= state;
  }
  return parents;
}

export function leanData(certificate: RuleCertificate): LeanData {
  const { rule, layers } = toSolution(certificate);
  const [tree] = layers;
  if (tree.length > MOST_STATES) {
    throw tooLarge(rule, `it has ${tree.length} states, over the limit of ${MOST_STATES}`);
  }
  const frame = frameOf({ rule, layers });
  const most = Math.floor(MOST_WORK / weightOf(rule));
  const cover = findCover(tree, frame, most);
  if (!cover) {
    const why = `its windows come to over ${most} columns, the limit for its leaps and layers`;
    throw tooLarge(rule, why);
  }
  const columns = cover.runs.reduce((sum, { states }) => sum + states.length, 0);
  const work = columns * weightOf(rule) + tree.length * WORK_OF_A_STATE;
  const ranges = certificate.low.map((low, state) => {
    return { low: Surd.fromTriple(low), high: Surd.fromTriple(certificate.high[state]) };
  });
  // In the order of `Ranges.Ends`: low and high on side U, and then on side L.
  const ends = layers.map((layer) =>
    EVERY_END.map(([side, end]) => extreme(layer, ranges, side, end)),
  );
  const endTexts = ends.map((four) => `⟨${four.map(([state]) => state).join(", ")}⟩`);
  return {
    rule,
    constants: ends.map((four) => four.map(([, constant]) => constant)),
    automaton: automatonText(layers),
    hints: `def frame : Rule.Frame := ⟨${frame.B}, ${frame.left}, ${frame.right}, ${frame.far}⟩
${coverText(cover)}
${rangesText(packRanges(tree, ranges))}
noncomputable def hints : Hints :=
  { frame, cover, ranges, ends := [${endTexts.join(", ")}], parents := ${packed(firstParents(tree))} }`,
    chunks: Math.ceil(work / WORK_OF_A_CHUNK),
  };
}
