// The opening of a page that was made from a rule's certificate: that rule in words, and its theorem.
import type { Embedded } from "../../certificate/embedded.ts";
import type { Leap, Rule } from "../../model/board/rule.ts";
import { parseRule } from "../../model/board/rule-text.ts";
import { byId, type Child, fill, html } from "../parts/dom.ts";
import { counted, LIST } from "../parts/format.ts";
import { RuleView } from "./rule-view.ts";

function leapText([across, up]: Leap): string {
  const rise = `${counted(Math.abs(up), "row")} ${up < 0 ? "down" : "up"}`;
  return `the square ${counted(across, "column")} to its right and ${rise}`;
}

function definition({ game, leaps, first, value }: Rule): Child {
  const lines =
    game === "greedy" ? "its row and both its diagonals" : "its row and its rising diagonal";
  const clauses = [
    `A piece attacks along ${lines}.`,
    leaps.length > 0 && `It also attacks ${leaps.map(leapText).join(", and ")}.`,
    first.length === 1 && `Column 0 is an exception: its piece is in row ${first}.`,
    first.length > 1 &&
      `The first ${first.length} columns are an exception: their pieces are in the rows ${LIST.format(first.map(String))}.`,
    value > 0 &&
      `That places the pieces of value 0. Each later value, up to ${value}, is a layer of pieces placed by the same rule on the squares left over. Layers do not attack one another.`,
  ];
  const meaning = value > 0 ? "the squares of each Sprague–Grundy value" : "the losing squares";
  return [
    clauses.map((clause) => clause && html("li", {}, clause)),
    first.length === 0 &&
      html(
        "li",
        {},
        `The pieces are ${meaning} of a game for two, in which a move follows an attack backwards, or goes any distance down a column, and whoever cannot move loses.`,
      ),
  ];
}

export function ownGameFigure(source: Embedded, rule: string): void {
  fill(byId("own-definition"), definition(parseRule(rule)));
  new RuleView("own").show(source);
}
