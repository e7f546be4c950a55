// Files for Walnut, the prover for automatic sequences. Older versions of it allow no comments.
import type { Automaton } from "../../model/automaton/automaton.ts";

/** A state's output is its offset plus this, which tells the sides apart and is never negative. */
const BASE = { U: 11, L: 3 };

/** The word automaton, which the queries know as GQ. */
export function toWalnut(automaton: Automaton): string {
  const states = automaton.map(({ children, side, offset }, state) => {
    const moves = children.map((child, digit) => `${digit} -> ${child}\n`);
    return `\n${state} ${BASE[side] + offset}\n${moves.join("")}`;
  });
  return `msd_fib\n${states.join("")}`;
}

/** "y is `from` plus the offset", case by case and without subtraction. */
function offsetCases(automaton: Automaton, side: "U" | "L", from: string): string {
  const offsets = new Set(
    automaton.filter((state) => state.side === side).map(({ offset }) => offset),
  );
  const cases = [...offsets]
    .sort((a, b) => a - b)
    .map((offset) => {
      const equation =
        offset < 0 ? `y+${-offset}=${from}` : `y=${from}${offset > 0 ? `+${offset}` : ""}`;
      return `(GQ[n]=@${BASE[side] + offset} & ${equation})`;
    });
  return `(${cases.join("|")})`;
}

/** Three statements, total, safe and greedy, which together say that GQ obeys the greedy rule. */
export function toWalnutQueries(automaton: Automaton): string {
  const commands = [
    ["def par", "Ea,b $shift(p,a) & $shift(p+1,b) & a<=n & n<b"],
    ["def up", `Es $shift(n,s) & ${offsetCases(automaton, "U", "s")}`],
    ["def lo", `Ep $par(n,p) & ${offsetCases(automaton, "L", "p")}`],
    ["def q", "$up(n,y) | $lo(n,y)"],
    ["eval total", "An Ey $q(n,y)"],
    ["def rowa", "Ex x<n & $q(x,y)"],
    ["def updiag", "Ey $q(x,y) & y=x+d"],
    ["def lodiag", "Ey $q(x,y) & x=y+d"],
    ["def anti", "Ey $q(x,y) & t=x+y"],
    ["def upa", "Ex x<n & $updiag(d,x)"],
    ["def loa", "Ex x<n & $lodiag(d,x)"],
    ["def antia", "Ex x<n & $anti(t,x)"],
    [
      "def att",
      "$rowa(n,y) | (Ed y=n+d & $upa(d,n)) | (Ed n=y+d & $loa(d,n)) | (Et t=n+y & $antia(n,t))",
    ],
    ["eval safe", "An,y $q(n,y) => ~$att(n,y)"],
    ["eval greedy", "An,y,z ($q(n,y) & z<y) => $att(n,z)"],
  ];
  const lines = commands.map(([command, formula]) => `${command} "?msd_fib ${formula}";\n`);
  return `reg shift {0,1} {0,1} "([0,0]|[0,1][1,1]*[1,0])*";\n${lines.join("")}exit;\n`;
}
