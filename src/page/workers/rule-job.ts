// A rule's proof, found from its text or read from a certificate.
import { decode } from "../../../checker/decode.ts";
import { check } from "../../../checker/index.ts";
import { toSolution } from "../../certificate/automaton.ts";
import type { RuleCertificate } from "../../certificate/formats.ts";
import { type Proof, refusal } from "../../certificate/verified.ts";
import { ConstructionError, InputError } from "../../errors.ts";
import { prove } from "../../explorer/certify.ts";
import type { OnProgress } from "../../progress.ts";
import { type Layer, layersOf } from "../models/pieces.ts";
import { type Kept, keep, read, type Source } from "./sources.ts";

const COLUMNS = 2000;

export interface Solved {
  verdict: Proof["verdict"];
  file: Kept;
  layers: Layer[];
}

async function proofOf(source: string | Source, onProgress: OnProgress): Promise<Proof> {
  if (typeof source === "string") return prove({ rule: source, onProgress });
  const { bytes } = await read(source);
  const verdict = check(bytes, { kind: "rule", onProgress });
  if (verdict.verdict !== "verified") throw new InputError(refusal(verdict, bytes));
  return { bytes, verdict };
}

export async function solve(
  source: string | Source,
  onProgress: OnProgress,
): Promise<Solved | { outOfReach: string }> {
  try {
    const { bytes, verdict } = await proofOf(source, onProgress);
    const layers = layersOf(toSolution(decode(bytes) as RuleCertificate), COLUMNS);
    return { verdict, file: keep(bytes), layers };
  } catch (error) {
    if (error instanceof ConstructionError) return { outOfReach: error.message };
    throw error;
  }
}
