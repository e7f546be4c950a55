// One step of the calculation, in words.
import type { Candidate, Request } from "../../audit/trace.ts";
import { COLUMN_BIT, ROW_BIT } from "../../model/board/word.ts";
import type { Choice } from "../../model/calculation/step.ts";
import { type Child, code, html, letter, table } from "../parts/dom.ts";
import type { ForkedStep } from "../workers/jobs.ts";
import { setStatement } from "./statement.ts";

function either(labels: string): string {
  return [...labels].join(" or ");
}

function item(kind: string, ...text: Child[]): HTMLElement {
  return html("li", { class: kind.toLowerCase() }, html("b", {}, kind), html("span", {}, text));
}

function request({ index, vertex, labels, symbol }: Request): HTMLElement {
  const asking = ["Asks for ", letter("σ", index), ". After ", code(vertex), " the graph allows "];
  return labels.length > 1
    ? item("Fork", asking, `${either(labels)}. The proof follows each; the board has ${symbol}.`)
    : item("Request", asking, `only ${labels}.`);
}

function candidate({ row, attack, attacker }: Candidate): HTMLElement {
  if (!attack || !attacker) return item("Try", `Row ${row} is free.`);
  const [line, record] = {
    R: ["row", letter("R")],
    A: ["antidiagonal", letter("A")],
    D: ["diagonal", letter("D")],
    "upper row": ["row", ["its row bit in ", letter("Q")]],
    "upper antidiagonal": ["antidiagonal", ["that queen’s column bit, with ", letter("z"), ","]],
  }[attack];
  const queen = `(${attacker.column},\u00a0${attacker.row})`;
  return item(
    "Try",
    `Row ${row} is attacked along the ${line} of ${queen}, as `,
    record,
    " shows.",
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
  const { column, m, d, mu, nu, symbol, branches } = step;
  const taken = [...step.placing, ...step.searching]
    .map((event) => (event.event === "request" ? event.symbol : ""))
    .join("");
  const rows = branches.map(({ read, queen, symbol, successor }) => [
    [[...read].join(" then ") || "nothing", read === taken && html("b", {}, " ← the board")],
    queenName(queen),
    symbol,
    successor,
  ]);
  const moves = (from: number, by: number): string =>
    by > 0 ? `moves from ${from} to ${from + by}` : `stays at ${from}`;
  return [
    html(
      "ol",
      { class: "account" },
      step.placing.map((event) => (event.event === "request" ? request(event) : candidate(event))),
      placed(step),
      item(
        "Write",
        `Column ${column} has ${symbol & COLUMN_BIT ? "an" : "no"} upper queen `,
        `and row ${column} has ${symbol & ROW_BIT ? "one" : "none"}, so `,
        [letter("σ", column), ` = ${symbol}. After `, letter("H", "out")],
        ` the graph allows ${either(step.outputLabels)}, so the word still obeys it.`,
      ),
      step.searching.map(request),
      item(
        "Move",
        setStatement(`The lowest empty row m ${moves(m, mu)}, and d ${moves(d, nu)}. `),
        `The records are measured afresh from there, which gives state ${step.successor}.`,
      ),
    ),
    branches.length > 1 &&
      table("The branches", ["Branch that reads", "Queen", "Writes", "Next state"], rows),
  ];
}
