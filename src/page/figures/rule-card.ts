// What the page shows of a rule: its verdict, its pieces and its constants.
import type { Side } from "../../audit/bounds/limits.ts";
import { cloudOf } from "../models/observed.ts";
import type { Layer } from "../models/pieces.ts";
import { type Child, html, table, tag } from "../parts/dom.ts";
import { counted, sentence } from "../parts/format.ts";
import type { Solved } from "../workers/rule-job.ts";
import { constantCells, END_HEADINGS } from "./constants.ts";
import { distanceChart } from "./distance-charts.ts";
import { drawRays } from "./rays.ts";
import { setStatement } from "./statement.ts";
import { fingerprint, trustAccount } from "./verdict-card.ts";

/** Few enough to tell the pieces apart. */
const COLUMNS_DRAWN = 60;

export function piecesChart(layers: Layer[], width: number): Child {
  const rows = layers.map((layer) => layer.rows.subarray(0, COLUMNS_DRAWN));
  return drawRays(rows, "pieces", width);
}

export function bandChart(layers: Layer[], side: Side, width: number): Child {
  const { rows, constants } = layers[layers.length - 1];
  const best = { name: "The best constants", initial: "", colour: "ink", constants };
  const dots = { ...cloudOf(rows, side), count: rows.length, side, noun: "pieces" };
  return distanceChart(dots, [best], width, 250);
}

export function ruleAccount(name: string, { verdict, file, layers }: Solved): Child {
  const constants = (label: string, form: "decimal" | "exact"): HTMLElement =>
    table(
      label,
      ["Value", ...END_HEADINGS],
      layers.map((layer, value) => [value, ...constantCells(layer.constants, form)]),
    );
  const states = counted(Number(verdict.facts.states), "state");
  return [
    html("h3", {}, `What is proved, by an automaton of ${states} `, tag("certified")),
    html("p", { class: "statement" }, setStatement(verdict.statement)),
    constants("The rule’s constants", "decimal"),
    html(
      "details",
      {},
      html("summary", {}, "The exact constants, and what is taken on trust"),
      constants("The rule’s exact constants", "exact"),
      trustAccount(verdict.kind),
    ),
    fingerprint(name, file),
  ];
}

/** `message` is the explorer's, with a line for each sentence. */
export function outOfReachAccount(message: string): Child {
  return message.split("\n").map((line) => html("p", { class: "failure" }, sentence(line)));
}
