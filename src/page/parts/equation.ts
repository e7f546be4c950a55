import type { Square } from "../../model/board/square.ts";
import { type Child, html, letter } from "./dom.ts";

/** Every digit of a number, over as many lines as it takes. */
export function inFull(value: bigint): Child {
  return html("span", { class: value > 10n ** 10n && "long" }, value);
}

/** q(n) = y, with nothing left out. */
export function equation({ column, row }: Square): HTMLElement {
  return html("p", { class: "equation" }, letter("q"), "(", inFull(column), ") = ", inFull(row));
}
