// Files for Walnut, the prover for automatic sequences. Older versions of it allow no comments.
import { groups } from "d3-array";
import { InputError } from "../../errors.ts";
import { type Automaton, greatestOffset } from "../../model/automaton/automaton.ts";
import type { Solution } from "../../model/automaton/solution.ts";

/** The manual gives the outputs of each. */
type Kind = "automaton" | "rule";
type Side = "U" | "L";

/** A command such as "def q" or "eval safe", and its formula. */
type Query = [string, string];

/**
 * Each state's output. A layer's claim is its offset plus a base, which tells the sides apart and
 * leaves nothing negative. Layers take two or three decimal digits each, with value 0 on the right.
 */
function outputsOf({ layers }: Solution, kind: Kind): number[] {
  const L = Math.max(10, ...layers.map((layer) => greatestOffset(layer) + 1));
  const base = kind === "automaton" ? { U: 11, L: 3 } : { U: 3 * L, L };
  const radix = 4 * L <= 100 ? 100 : 1000;
  const outputs = layers[0].map((_, state) =>
    layers.reduceRight(
      (sum, layer) => radix * sum + base[layer[state].side] + layer[state].offset,
      0,
    ),
  );
  if (outputs.some((output) => output >= 2 ** 31)) {
    throw new InputError("this rule has more layers than Walnut's 32-bit outputs can hold");
  }
  return outputs;
}

/** The word automaton, which the queries know as GQ. */
export function toWalnut(solution: Solution, kind: Kind): string {
  const outputs = outputsOf(solution, kind);
  const states = solution.layers[0].map(({ children }, state) => {
    const moves = children.map((child, digit) => `${digit} -> ${child}\n`);
    return `\n${state} ${outputs[state]}\n${moves.join("")}`;
  });
  return `msd_fib\n${states.join("")}`;
}

/** left = right + offset, without subtraction. */
function equation(left: string, right: string, offset: number): string {
  return offset < 0
    ? `${left}+${-offset}=${right}`
    : `${left}=${right}${offset > 0 ? `+${offset}` : ""}`;
}

/** "y is `from` plus the offset of column n", case by case. */
function offsetCases(claims: Automaton, outputs: number[], side: Side, from: string): string {
  const states = [...claims.keys()].filter((state) => claims[state].side === side);
  const cases = groups(states, (state) => claims[state].offset)
    .sort(([a], [b]) => a - b)
    .map(([offset, alike]) => {
      const codes = new Set(alike.map((state) => outputs[state]));
      const any = [...codes].map((code) => `GQ[n]=@${code}`).join("|");
      return `(${codes.size > 1 ? `(${any})` : any} & ${equation("y", from, offset)})`;
    });
  return `(${cases.join("|")})`;
}

/** Defines a layer's q(n, y), and states that it obeys the rule. With layers, names end in the value. */
function layerQueries({ rule, layers }: Solution, outputs: number[], value: number): Query[] {
  const { game, leaps, first, value: highest } = rule;
  const v = highest > 0 ? value : "";
  const q = `$q${v}`;
  const only = (wanted: boolean, ...queries: Query[]): Query[] => (wanted ? queries : []);
  const attacks = [
    `$rowa${v}(n,y)`,
    `(Ed y=n+d & $upa${v}(d,n))`,
    `(Ed n=y+d & $loa${v}(d,n))`,
    ...(game === "greedy" ? [`(Et t=n+y & $antia${v}(n,t))`] : []),
    ...leaps.map(([K, L]) => `(Ex,z n=x+${K} & ${equation("y", "z", L)} & ${q}(x,z))`),
    ...Array.from({ length: value }, (_, lower) => `$q${lower}(n,y)`),
  ];
  const pastFirst = first.length > 0 ? `n>=${first.length} & ` : "";
  return [
    [`def up${v}`, `Es $app(n,s) & ${offsetCases(layers[value], outputs, "U", "s")}`],
    [`def lo${v}`, `Ep $par(n,p) & ${offsetCases(layers[value], outputs, "L", "p")}`],
    [`def q${v}`, `$up${v}(n,y) | $lo${v}(n,y)`],
    [`eval total${v}`, `An Ey ${q}(n,y)`],
    [`eval unique${v}`, `An,y,z (${q}(n,y) & ${q}(n,z)) => y=z`],
    ...only(first.length > 0, ["eval opening", first.map((y, n) => `${q}(${n},${y})`).join(" & ")]),
    [`def rowa${v}`, `Ex x<n & ${q}(x,y)`],
    [`def updiag${v}`, `Ey ${q}(x,y) & y=x+d`],
    [`def lodiag${v}`, `Ey ${q}(x,y) & x=y+d`],
    ...only(game === "greedy", [`def anti${v}`, `Ey ${q}(x,y) & t=x+y`]),
    [`def upa${v}`, `Ex x<n & $updiag${v}(d,x)`],
    [`def loa${v}`, `Ex x<n & $lodiag${v}(d,x)`],
    ...only(game === "greedy", [`def antia${v}`, `Ex x<n & $anti${v}(t,x)`]),
    [`def att${v}`, attacks.join(" | ")],
    [`eval safe${v}`, `An,y ${q}(n,y) => ~$att${v}(n,y)`],
    [`eval greedy${v}`, `An,y,z (${pastFirst}${q}(n,y) & z<y) => $att${v}(n,z)`],
    [`def upper${v}`, `Ey ${q}(n,y) & y>=n`],
  ];
}

/** How to append a digit 0, and how to drop the last digit. */
const DIGITS = [
  'reg app msd_fib msd_fib "([0,0]|[0,1][1,0])*";',
  'reg drop msd_fib msd_fib "([0,0]|[1,0][0,1])*|([0,0]|[1,0][0,1])*[1,0]";',
];

/** The parent, the row and the side as predicates, and statements that together say that GQ obeys the rule. */
export function toWalnutQueries(solution: Solution, kind: Kind): string {
  const outputs = outputsOf(solution, kind);
  const queries: Query[] = [
    ["def par", "$drop(n,p)"],
    ...solution.layers.flatMap((_, value) => layerQueries(solution, outputs, value)),
  ];
  return [
    ...DIGITS,
    ...queries.map(([command, formula]) => `${command} "?msd_fib ${formula}";`),
    `combine SIDE upper${solution.rule.value || ""};`,
    "exit;\n",
  ].join("\n");
}
