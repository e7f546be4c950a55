import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { decode } from "../../checker/decode.ts";
import { check, type Verdict } from "../../checker/index.ts";
import { shippedSums } from "../../generated/shipped.ts";
import { InputError } from "../errors.ts";
import { firstColumnOfRun } from "../model/automaton/runs.ts";
import type { OnProgress } from "../progress.ts";
import { encode } from "./encode.ts";
import type { Certificate, Kind } from "./formats.ts";

export type CertificateOf<K extends Kind> = Extract<Certificate, { kind: K }>;

/** A certificate's bytes, and the checker's word that they are a proof. */
export interface Proof {
  bytes: Uint8Array;
  verdict: Extract<Verdict, { verdict: "verified" }>;
}

export function sha256Hex(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** The checker tests a far run of states at a made-up column. This finds a real one. */
function realPlace(message: string, bytes: Uint8Array): string {
  const run = /^the window ([\d,]+) placed at/.exec(message)?.[1].split(",").map(Number);
  if (!run) return "";
  const children = (decode(bytes) as CertificateOf<"automaton" | "rule">).states.map(
    ([all]) => all,
  );
  return `; those states really begin at column ${firstColumnOfRun(children, run)}`;
}

/** Why the checker did not verify these bytes, with the obligation's name. */
export function refusal(
  verdict: Exclude<Verdict, { verdict: "verified" }>,
  bytes: Uint8Array,
): string {
  const { obligation, message } = verdict.failure;
  const place = realPlace(message, bytes);
  return `the checker ${verdict.verdict} the certificate (${obligation}): ${message}${place}`;
}

/** Has the checker verify a certificate that src/ has built and holds to be a proof. */
export function confirm(certificate: Certificate, onProgress?: OnProgress): Proof {
  const bytes = encode(certificate);
  const verdict = check(bytes, { onProgress });
  if (verdict.verdict === "verified") return { bytes, verdict };
  if (verdict.failure.obligation === "limit") throw new InputError(refusal(verdict, bytes));
  // The two sides of the wall disagree, which is a bug and so no QueensError.
  throw new Error(refusal(verdict, bytes));
}

/**
 * The value of a certificate of one of the kinds given, or of any, once it is known to be a proof. A shipped
 * certificate has passed the gate, and is recognised by its SHA-256 instead of being checked again.
 */
export function readVerified<K extends Kind>(
  bytes: Uint8Array,
  kinds: K[] | "any",
  onProgress?: OnProgress,
): CertificateOf<K> {
  if (!Object.values(shippedSums).includes(sha256Hex(bytes))) {
    const verdict = check(bytes, { onProgress });
    if (verdict.verdict !== "verified") throw new InputError(refusal(verdict, bytes));
  }
  const certificate = decode(bytes) as CertificateOf<K>;
  if (kinds !== "any" && !(kinds as string[]).includes(certificate.kind)) {
    const wanted = kinds.join(" or ");
    throw new InputError(`this needs a certificate of kind ${wanted}, not ${certificate.kind}`);
  }
  return certificate;
}
