// One step of the calculation, in words.
import type { Candidate, Request } from "../../audit/trace.ts";
import { formatSet } from "../../model/calculation/state.ts";
import type { Choice } from "../../model/calculation/step.ts";
import { type Child, code, html, letter, table, terms } from "../parts/dom.ts";
import { typeset } from "../parts/format.ts";
import type { ForkedStep } from "../workers/jobs.ts";

export function recordList({ state }: ForkedStep): HTMLElement {
  const record = (name: Child, meaning: string, value: Child): [Child, Child] => [
    [name, html("small", {}, meaning)],
    value,
  ];
  return terms("records", [
    record(letter("w"), "last row to try", typeset(state.w)),
    record(letter("z"), "lead of the column", typeset(state.z)),
    record(letter("R"), "rows taken", formatSet(state.R)),
    record(letter("D"), "diagonals taken", formatSet(state.D)),
    record(letter("A"), "antidiagonals taken", formatSet(state.A)),
    record(letter("H", "in"), "last read", code(state.Hin)),
    record(letter("Q"), "read ahead", code(state.Q)),
    record(letter("H", "out"), "last written", code(state.Hout)),
  ]);
}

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
    "upper row": ["row", ["a row bit in ", letter("Q")]],
    "upper antidiagonal": ["antidiagonal", "a column bit of the word"],
  }[attack];
  const queen = `(${attacker.column},\u00a0${attacker.row})`;
  return item(
    "Try",
    `Row ${row} is attacked along the ${line} of ${queen}, as `,
    record,
    " shows.",
  );
}

function placed({ column, row, discrepancy, state }: ForkedStep): HTMLElement {
  const why = state.w < 0 ? "There is no low row to try" : "Every low row is attacked";
  return discrepancy === undefined
    ? item("Queen", `${why}, so the queen is upper, at (${column},\u00a0${row}).`)
    : item("Queen", `The queen is lower, at (${column},\u00a0${row}), with `, [
        letter("d", letter("j")),
        "\u00a0−\u00a0",
        letter("j"),
        `\u00a0=\u00a0${typeset(discrepancy)}.`,
      ]);
}

export function queenName(queen: Choice): Child {
  return queen === "upper" ? "upper" : ["row ", letter("m"), queen > 0 && ` + ${queen}`];
}

export function account(step: ForkedStep): Child {
  const { column, m, mu, symbol, branches } = step;
  const taken = [...step.placing, ...step.searching]
    .map((event) => (event.event === "request" ? event.symbol : ""))
    .join("");
  const rows = branches.map(({ read, queen, symbol, successor }) => [
    [read ? code(read) : "nothing", read === taken && html("b", {}, " ← the board")],
    queenName(queen),
    symbol,
    successor,
  ]);
  const moves = mu > 0 ? `moves from ${m} to ${m + mu}` : `stays at ${m}`;
  return [
    html(
      "ol",
      { class: "account" },
      step.placing.map((event) => (event.event === "request" ? request(event) : candidate(event))),
      placed(step),
      item(
        "Write",
        [letter("σ", column), ` = ${symbol}. After `, letter("H", "out")],
        ` the graph allows ${either(step.outputLabels)}, so the word still follows it.`,
      ),
      step.searching.map(request),
      item(
        "Move",
        "The least unused row ",
        letter("m"),
        ` ${moves}. Next is state ${step.successor}.`,
      ),
    ),
    branches.length > 1 &&
      table("The branches", ["Branch that reads", "Queen", "Writes", "Next state"], rows),
  ];
}
