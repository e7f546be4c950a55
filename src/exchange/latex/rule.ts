// A rule's theorem as a LaTeX document. All in it is made of verified numbers and fixed words,
// so nothing needs escaping.

import { type LayerLimits, layerLimits } from "../../audit/bounds/best.ts";
import {
  ENDS,
  type End,
  EVERY_END,
  type PerEnd,
  SIDES,
  type Side,
} from "../../audit/bounds/limits.ts";
import { offsetLimits } from "../../audit/bounds/offsets.ts";
import type { TileSummary } from "../../audit/tile-summary.ts";
import type { Kind } from "../../certificate/formats.ts";
import type { Solution } from "../../model/automaton/solution.ts";
import { formatRule, isGreedy, type Rule } from "../../model/board/rule.ts";
import type { Square } from "../../model/board/square.ts";
import { Surd } from "../../numbers/surd.ts";
import { article, breakable, environment, howToCheck, tex } from "./document.ts";

/** A longer constant is set without a fraction bar, so that it can run over lines. */
const LONGEST_FRACTION = 60;

const CREDIT = tex`That the $\mathcal{P}$-positions of this game fill every diagonal, and stay within a bounded distance
of the two lines, is due to Boon Suan Ho (arXiv:2609.31336v1).`;

const letters: PerEnd<string> = { upper: { low: "a", high: "b" }, lower: { low: "c", high: "d" } };

const oneOf = (items: string[]): string =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" or ");

/** Exactly and, unless it is a whole number, to six places. */
export function constant(value: Surd): string {
  const isLong = String(value).length > LONGEST_FRACTION;
  const exact = value.spelled(tex`\sqrt{5}`, (top, c) =>
    isLong ? `(${top})/${c}` : tex`\dfrac{${top}}{${c}}`,
  );
  if (value.compare(Surd.of(value.floor())) === 0) return exact;
  return tex`${isLong ? breakable(exact) : exact} \approx ${value.decimal(6, "nearest")}`;
}

function pair({ column, row }: Square): string {
  return `$(${breakable(`${column}, ${row}`)})$`;
}

function less(name: string, amount: number): string {
  return amount === 0 ? name : `${name} ${amount > 0 ? "-" : "+"} ${Math.abs(amount)}`;
}

function describeEnding(first: number[]): string {
  if (first.length === 0) return "The player who cannot move loses.";
  // Only the origin has no move, so this opening is all that misère play changes.
  if (String(first) === "1") return "The player who makes the last move loses (mis\\`ere play).";
  const given = first.map((row, column) => pair({ column: BigInt(column), row: BigInt(row) }));
  return `Play ends as soon as $x < ${first.length}$: the player to move then loses if the position is
${oneOf(given)}, and wins otherwise.`;
}

/** The game whose moves are the rule's attacks, backwards. */
function describeGame({ game, leaps, first }: Rule): string {
  const slides = ["(x - k, y)", "(x, y - k)", "(x - k, y - k)"];
  if (game === "greedy") slides.push("(x - k, y + k)");
  const jumps = leaps.map(([K, L]) => `(${less("x", K)}, ${less("y", L)})`);
  const either = (moves: string[]): string => oneOf(moves.map((move) => `$${move}$`));
  return tex`Two players take turns in a game whose positions are the pairs $(x, y)$ of non-negative integers.
A move goes from $(x, y)$ to ${either(slides)} for some integer $k \ge 1$${jumps.length > 0 ? `,\nor to ${either(jumps)}` : ""},
provided that no coordinate becomes negative.
${describeEnding(first)}`;
}

/** What is proved of every line of the board. */
function describeLines({ value }: Rule): string {
  const [q, each, what] =
    value === 0
      ? ["q", "For", tex`is a $\mathcal{P}$-position (the player to move loses)`]
      : ["q_v", tex`Let $0 \le v \le ${value}$. For`, "has Sprague--Grundy value $v$"];
  return tex`${each} each $n \ge 0$ there is exactly one $y = ${q}(n)$ for which $(n, y)$ ${what}.
As $n$ runs through the non-negative integers, $${q}(n)$ takes each non-negative integer exactly once,
and $${q}(n) - n$ takes each integer exactly once.`;
}

/** How one layer's row, distances, sides and constants are written. */
interface Notation {
  q: string;
  distance: Record<Side, string>;
  where: Record<Side, string>;
  name(side: Side, end: End): string;
}

function notation(rule: Rule, value: number): Notation {
  const index = rule.value > 0 ? `_${value}` : "";
  const q = `q${index}(n)`;
  return {
    distance: { upper: tex`${q} - n\varphi`, lower: tex`${q} - n/\varphi` },
    where: { upper: tex`${q} \ge n`, lower: `${q} < n` },
    name: (side, end) => letters[side][end] + index,
    q,
  };
}

function inequalities(rule: Rule, value: number, attained?: LayerLimits["attained"]): string {
  const { distance, where, name } = notation(rule, value);
  const lines = SIDES.map((side) => {
    const [low, high] = ENDS.map((end) => (attained?.[side][end] ? tex`\le` : "<"));
    return tex`  ${name(side, "low")} &${low} ${distance[side]} ${high} ${name(side, "high")} &&\text{if } ${where[side]},`;
  });
  return tex`\begin{align*}
${lines.join(" \\\\\n")}
\end{align*}`;
}

/** One item for each end, the last with a full stop. */
function itemised(item: (side: Side, end: End) => string): string {
  const items = EVERY_END.map(([side, end]) => tex`  \item ${item(side, end)}`);
  return tex`\begin{itemize}\raggedright
${items.join(";\n")}.
\end{itemize}`;
}

function bestConstants(
  rule: Rule,
  value: number,
  { best, attained, limiting }: LayerLimits,
): string {
  const { distance, where, name } = notation(rule, value);
  const constants = itemised((side, end) => {
    const piece = attained[side][end];
    const status = piece ? `attained at ${pair(piece)} alone` : "not attained";
    return `$${name(side, end)} = ${constant(best[side][end])}$, ${status}`;
  });
  const agrees = (side: Side, end: End): boolean =>
    best[side][end].compare(limiting[side][end]) === 0;
  const limits = itemised((side, end) => {
    const limit = tex`\lim${end === "low" ? "inf" : "sup"}\,(${distance[side]})`;
    const equals = agrees(side, end) ? name(side, end) : constant(limiting[side][end]);
    return `$${limit} = ${equals}$, over the $n$ with $${where[side]}$`;
  });
  const inTheLimit = EVERY_END.every(([side, end]) => agrees(side, end))
    ? tex`They are the limits inferior and superior as $n \to \infty$, too.`
    : tex`As $n \to \infty$,
${limits}`;
  return `For all $n$,
${inequalities(rule, value, attained)}
where these constants are the best possible:
${constants}
${inTheLimit}`;
}

function document(rule: Rule, claims: string[], kind: Kind, sha256: string, derived = ""): string {
  const theorem = tex`${describeGame(rule)}
Let $\varphi = (1 + \sqrt{5})/2$.

${[describeLines(rule), ...claims].join("\n\n")}`;
  const proof = tex`By computer, from a finite certificate of kind \texttt{${kind}} for the rule
\texttt{${formatRule(rule).replace(/(\d+,){4}/g, tex`$&\allowbreak `)}}.
${howToCheck(kind, sha256)}${derived}`;
  const credit = isGreedy({ ...rule, value: 0 }) ? [CREDIT] : [];
  return article([environment("theorem", theorem), environment("proof", proof), ...credit]);
}

export function solutionToLatex(solution: Solution, kind: Kind, sha256: string): string {
  const { rule } = solution;
  const claims = layerLimits(solution).map((limits, value) => bestConstants(rule, value, limits));
  const derived = tex`
Which constants are attained, and the limits, are not part of that verdict:
\texttt{queens bounds FILE} derives them from the certificate in exact arithmetic.`;
  return document(rule, claims, kind, sha256, derived);
}

export function tilesToLatex(rule: Rule, { offsets }: TileSummary, sha256: string): string {
  const { q, where, name } = notation(rule, rule.value);
  const limits = offsetLimits(offsets);
  const [upper, lower] = SIDES.map(
    (side) => `$${offsets[side].least}$ to $${offsets[side].greatest}$`,
  );
  const claim = tex`Let $s(n) = \lfloor (n + 1)\varphi \rfloor - 1$ and $p(n) = \lfloor (n + 2)/\varphi \rfloor - 1$.
Where $${where.upper}$, the offset $${q} - s(n)$ lies in the range from ${upper};
where $${where.lower}$, the offset $${q} - p(n)$ lies in the range from ${lower}.
Both ends of each range are attained. So for all $n$,
${inequalities(rule, rule.value)}
with constants that are valid, but need not be the best:
${itemised((side, end) => `$${name(side, end)} = ${constant(limits[side][end])}$`)}`;
  return document(rule, [claim], "tiles", sha256);
}
