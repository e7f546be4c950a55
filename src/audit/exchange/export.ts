import { decode } from "../../../checker/decode.ts";
import { SOLVED_KINDS, toSolution } from "../../certificate/automaton.ts";
import { toStateGraph } from "../../certificate/invariant.ts";
import { readVerified } from "../../certificate/verified.ts";
import { InputError } from "../../errors.ts";
import type { OnProgress } from "../../progress.ts";
import { automatonToDot, type DotOptions, graphToDot } from "./dot.ts";
import { toHistoryFile } from "./history-file.ts";
import { toJson } from "./json.ts";
import { toWalnut, toWalnutQueries } from "./walnut.ts";

export const EXPORT_FORMATS = ["json", "history", "dot", "walnut", "walnut-queries"] as const;

export interface ExportOptions extends DotOptions {
  to: (typeof EXPORT_FORMATS)[number];
  onProgress?: OnProgress;
}

function decodeUnchecked(bytes: Uint8Array): unknown {
  try {
    return decode(bytes);
  } catch (error) {
    throw new InputError(`the bytes cannot be decoded (encoding): ${(error as Error).message}`);
  }
}

/** A certificate in another format. JSON alone is made without a check, so that a rejected file can be read. */
export function exportCertificate(
  bytes: Uint8Array,
  { to, onProgress, ...drawing }: ExportOptions,
): string {
  if (!EXPORT_FORMATS.includes(to)) {
    throw new InputError(`the format is one of ${EXPORT_FORMATS.join(", ")}, not ${to}`);
  }
  const stray = (["graph", "around", "radius"] as const).find(
    (name) => drawing[name] !== undefined,
  );
  if (stray && to !== "dot") throw new InputError(`${stray} applies to dot only, not to ${to}`);
  if (to === "json") return toJson(decodeUnchecked(bytes));
  if (to === "history") return toHistoryFile(readVerified(bytes, ["invariant"], onProgress));
  if (to === "dot") {
    const certificate = readVerified(bytes, ["invariant", ...SOLVED_KINDS], onProgress);
    return certificate.kind === "invariant"
      ? graphToDot(toStateGraph(certificate), drawing)
      : automatonToDot(toSolution(certificate).layers, drawing);
  }
  const certificate = readVerified(bytes, SOLVED_KINDS, onProgress);
  return (to === "walnut" ? toWalnut : toWalnutQueries)(toSolution(certificate), certificate.kind);
}
