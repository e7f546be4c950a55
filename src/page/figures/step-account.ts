// One step of the calculation, in words.
import type { Candidate, Request } from "../../audit/trace.ts";
import { COLUMN_BIT, ROW_BIT } from "../../model/board/word.ts";
import type { Choice } from "../../model/invariant/branches.ts";
import type { StateView } from "../../model/invariant/state.ts";
import { aside, type Child, code, html, letter, table } from "../parts/dom.ts";
import type { ForkedStep } from "../workers/jobs.ts";
import { setStatement } from "./statement.ts";

function either(labels: string): string {
  return [...labels].join(" or ");
}

function item(kind: string, ...text: Child[]): HTMLElement {
  return html("li", { class: kind.toLowerCase() }, html("b", {}, kind), html("span", {}, text));
}

/** `why` is what the symbol is needed for. */
function request({ index, vertex, labels, symbol }: Request, why: Child): HTMLElement {
  const asking = [
    ["Asks for ", letter("σ", index), ", ", why],
    [". After ", code(vertex), " the graph allows "],
  ];
  return labels.length > 1
    ? item("Fork", asking, `${either(labels)}. The proof follows each; the board has ${symbol}.`)
    : item("Request", asking, `only ${labels}.`);
}

function candidate({ r, row, attack, attacker }: Candidate, { w, z }: StateView): HTMLElement {
  if (!attack || !attacker) {
    return item(
      "Try",
      `Row ${row} is free: it has no queen, and no diagonal or antidiagonal of one crosses there.`,
    );
  }
  const [line, reason] = {
    R: ["row", [setStatement(`r = ${r} is in `), letter("R")]],
    A: ["antidiagonal", [setStatement(`r = ${r} is in `), letter("A")]],
    D: ["diagonal", setStatement(`w - r = ${w - r} is in D`)],
    "upper row": ["row", [letter("σ", row), " has the row bit 1"]],
    "upper antidiagonal": ["antidiagonal", ["it has 2", setStatement(`k + c = z + r = ${z + r}`)]],
  }[attack];
  const queen = `(${attacker.column},\u00a0${attacker.row})`;
  return item("Try", `Row ${row} is attacked along the ${line} of ${queen}: `, reason, ".");
}

function placing({ placing, m, state }: ForkedStep): Child {
  return placing.map((event) => {
    if (event.event === "candidate") return candidate(event, state);
    const tooShort = [letter("Q"), " must hold ", setStatement(`z = ${state.z} symbols`)];
    return request(event, event.index < m + state.z ? ["as ", tooShort] : "to test the next row");
  });
}

function moved({ m, d, mu, nu, successor }: ForkedStep): HTMLElement {
  const moves = (name: string, from: number, rise: string, by: number): Child => [
    letter(name),
    by > 0 ? ` rises to ${from + by} (` : ` stays at ${from} (`,
    letter(rise),
    `\u00a0=\u00a0${by})`,
  ];
  return item(
    "Move",
    ["The lowest empty row ", moves("m", m, "a", mu), ", and ", moves("d", d, "b", nu)],
    `. Shifting the records to match gives state ${successor}.`,
  );
}

function placed(step: ForkedStep): HTMLElement {
  const { column, row, m, upperBeforeColumn, discrepancy, state } = step;
  const square = `(${column},\u00a0${row})`;
  if (discrepancy === undefined) {
    const why = state.w < 0 ? "There is no low row to try" : "Every low row is attacked";
    return item("Queen", `${why}, so the queen is upper, at ${square}.`);
  }
  const [j, r] = [column - upperBeforeColumn, row - m];
  return item(
    "Queen",
    setStatement(
      `The queen is lower, at ${square}, so r = ${r}. It is lower queen number j = ${j}, ` +
        `with depth d_j = ${column - row}. From the records alone, ` +
        `d_j - j = w - r - |D| = ${state.w} - ${r} - ${state.D.length} = ${discrepancy}.`,
    ),
  );
}

/** What came of the step, in one sentence. */
export function outcome({ column, row, queen, branches }: ForkedStep): string {
  const side = queen === "upper" ? "an upper" : "a lower";
  const forks = branches.length > 1 ? `forks into ${branches.length} branches` : "does not fork";
  return `Column ${column} gets ${side} queen, in row ${row}. The step ${forks}.`;
}

export function queenName(queen: Choice): Child {
  return queen === "upper" ? "upper" : ["row ", letter("m"), queen > 0 && ` + ${queen}`];
}

export function account(step: ForkedStep): Child {
  const { column, symbol, branches } = step;
  const taken = [...step.placing, ...step.searching]
    .map((event) => (event.event === "request" ? event.symbol : ""))
    .join("");
  const rows = branches.map(({ read, queen, symbol, successor }) => [
    [[...read].join(" then ") || "nothing", read === taken && html("b", {}, " ← the board")],
    queenName(queen),
    symbol,
    successor,
  ]);
  return [
    html(
      "ol",
      { class: "account" },
      placing(step),
      placed(step),
      item(
        "Write",
        `Column ${column} has ${symbol & COLUMN_BIT ? "an" : "no"} upper queen, `,
        `and ${symbol & ROW_BIT ? "an" : "no"} upper queen near column ${step.m} is in row ${column}, so `,
        [letter("σ", column), ` = ${symbol}. After `, letter("H", "out")],
        ` the graph allows ${either(step.outputLabels)}, so the word still obeys it.`,
      ),
      step.searching.map((event) => request(event, "to find the next empty row")),
      moved(step),
    ),
    branches.length > 1 && [
      table("The branches", ["Branch that reads", "Queen", "Writes", "Next state"], rows),
      new Set(branches.map(({ read }) => read.length)).size > 1 &&
        aside("A branch reads on if its symbol rules out the row that it was looking at."),
    ],
  ];
}
