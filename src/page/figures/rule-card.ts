// What the page shows of a rule: its verdict, its pieces and its constants.
import type { Side } from "../../audit/bounds/limits.ts";
import { cloudOf } from "../models/observed.ts";
import type { Pieces } from "../models/pieces.ts";
import { aside, type Child, details, html, para, table, tag, withCode } from "../parts/dom.ts";
import { counted, sentence } from "../parts/format.ts";
import type { Solved } from "../workers/rule-job.ts";
import { constantCells, END_HEADINGS } from "./constants.ts";
import { distanceChart } from "./distance-charts.ts";
import { drawRays } from "./rays.ts";
import { fingerprint, theorem, trustAccount } from "./verdict-card.ts";

/** Few enough to tell the pieces apart. */
const COLUMNS_DRAWN = 60;

export function piecesChart({ layers }: Pieces, width: number): Child {
  const rows = layers.map((rows) => rows.subarray(0, COLUMNS_DRAWN));
  return drawRays(rows, "pieces", width);
}

export function bandChart({ layers, bounds }: Pieces, side: Side, width: number): Child {
  const rows = layers[layers.length - 1];
  const { constants } = bounds[bounds.length - 1];
  const bound = { name: "", colour: "ink", constants };
  return distanceChart(cloudOf(rows, side), "pieces", [bound], width, 250);
}

/** `whose` begins the names of the tables, which must differ from figure to figure. */
export function ruleAccount(name: string, whose: string, solved: Solved): Child {
  const { verdict, choice, file, pieces } = solved;
  const constants = (label: string, form: "decimal" | "exact"): HTMLElement =>
    table(
      `${whose} ${label}`,
      ["Value", ...END_HEADINGS],
      pieces.bounds.map(({ value, constants }) => [value, ...constantCells(constants, form)]),
    );
  const tiled = verdict.kind === "tiles";
  const method = tiled
    ? `a graph of ${counted(Number(verdict.facts.tiles), "tile")}`
    : `an automaton of ${counted(Number(verdict.facts.states), "state")}`;
  return [
    theorem(`What is proved, by ${method} `, verdict.statement),
    choice && aside(choice),
    constants("constants", "decimal"),
    tiled &&
      aside(
        "These constants follow from the offsets. They are valid, but not the best.",
        " Tiles name no single piece, so the pictures come from laying the rule out. ",
        tag("observed"),
      ),
    details(
      "The exact constants, and what is taken on trust",
      constants("exact constants", "exact"),
      trustAccount(verdict.kind),
    ),
    fingerprint(name, file),
  ];
}

/** Of the explorer's message only the cause is shown. The rest is advice about the command's settings. */
export function outOfReachAccount(message: string): Child {
  const cause = /: (.*?)(?:, which the setting|\.$)/m.exec(message)?.[1] ?? "the search gave up";
  return [
    html("p", { class: "failure" }, withCode(sentence(cause))),
    para("This is no counterexample: it proves nothing about the rule."),
  ];
}
