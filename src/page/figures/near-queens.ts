// The upper queens that a step can see near column m, and where the records put them.
import type { TraceStep } from "../../audit/trace.ts";
import { COLUMN_BIT, symbolAt } from "../../model/board/word.ts";
import { type Child, html, table } from "../parts/dom.ts";
import { typeset } from "../parts/format.ts";
import { setStatement } from "./statement.ts";

/** Under Condition 15 no queen further from column m is in row n, or attacks a low row. */
const REACH = 4;

export function nearQueens({ column: n, m, state, placing }: TraceStep): Child {
  const { Hin, Q, z } = state;
  const requested = placing.map((event) => (event.event === "request" ? event.symbol : ""));
  const seen = Hin.slice(-REACH) + (Q + requested.join("")).slice(0, REACH + 1);
  const places = Array.from(seen, (_, i) => i - REACH);
  const upper = places.filter((k) => symbolAt(seen, k + REACH) & COLUMN_BIT);
  const beforeM = upper.filter((k) => k < 0).length;
  const rows = upper.map((k, i) => {
    const c = i + 1 - beforeM;
    return [m + k, k, c, n - z + k + c, m - z + 2 * k + c].map(typeset);
  });
  const heading = ["Column", "k", "c", "Its row", `Crosses column ${n} in row`];
  return [
    html("h4", {}, setStatement("Upper queens near column m, from the records")),
    table("The upper queens in sight", heading.map(setStatement), rows),
  ];
}
