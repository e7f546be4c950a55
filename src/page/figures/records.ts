// The eight records of a state, each with what it says about the column shown.
import type { TraceStep } from "../../audit/trace.ts";
import { formatSet } from "../../model/invariant/state.ts";
import { type Child, code, html, letter, para, terms } from "../parts/dom.ts";
import { LIST, typeset } from "../parts/format.ts";
import { setStatement } from "./statement.ts";

/** The members of a set, as the numbers that they are on the board. */
function held(set: number[], base: number): string {
  return set.length === 0 ? "none" : LIST.format(set.map((member) => String(base + member)));
}

function lowRows(m: number, w: number): string {
  if (w < 0) return "There is no low row";
  return w === 0 ? `The only low row is ${m}` : `The low rows are ${m} to ${m + w}`;
}

function symbols(from: number, count: number): Child {
  return [letter("σ", from), count > 1 && [" to ", letter("σ", from + count - 1)]];
}

export function recordList({ column: n, m, d, upperBeforeM, state }: TraceStep): Child {
  const { w, z, R, D, A, Hin, Q, Hout } = state;
  const record = (name: Child, value: Child, ...meaning: Child[]): [Child, Child] => [
    name,
    [html("span", {}, value), html("small", {}, meaning)],
  ];
  return [
    para(
      setStatement(`Here n = ${n}. The lowest empty row is m = ${m}, `),
      setStatement(`and the least free depth is d = ${d}.`),
    ),
    terms("records", [
      record(letter("w"), typeset(w), setStatement(`n - m - d = ${n} - ${m} - ${d}. `), [
        lowRows(m, w),
        ".",
      ]),
      record(
        letter("z"),
        typeset(z),
        `${n} − ${m} − ${upperBeforeM}, as ${upperBeforeM} upper queens stand left of column ${m}.`,
      ),
      record(letter("R"), formatSet(R), `Rows from ${m} up with a lower queen: ${held(R, m)}.`),
      record(letter("D"), formatSet(D), `Depths from ${d} up that are taken: ${held(D, d)}.`),
      record(
        letter("A"),
        formatSet(A),
        `Rows from ${m} up where a lower queen’s antidiagonal crosses column ${n}: ${held(A, m)}.`,
      ),
      record(letter("H", "in"), code(Hin), symbols(m - Hin.length, Hin.length), ", last read."),
      record(letter("Q"), code(Q), symbols(m, Q.length), ", read ahead."),
      record(
        letter("H", "out"),
        code(Hout),
        symbols(n - Hout.length, Hout.length),
        ", last written.",
      ),
    ]),
  ];
}
