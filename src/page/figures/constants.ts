// The four ends of the two bands, as the cells of a table.
import { type Constant, inOrder, type PerEnd } from "../../audit/bounds/limits.ts";
import { typeset } from "../parts/format.ts";

export const END_HEADINGS: string[] = ["Upper, from", "to", "Lower, from", "to"];

export function constantCells(constants: PerEnd<Constant>, form: "decimal" | "exact"): string[] {
  return inOrder(constants).map((constant) => typeset(constant[form]));
}
