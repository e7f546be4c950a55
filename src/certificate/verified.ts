import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { decode } from "../../checker/decode.ts";
import { check, type Verdict } from "../../checker/index.ts";
import { shippedSums } from "../../generated/shipped.ts";
import { InputError } from "../errors.ts";
import { firstColumnOfRun } from "../model/automaton/runs.ts";
import type { OnProgress } from "../progress.ts";
import { asRule } from "./automaton.ts";
import { encode } from "./encode.ts";
import type { Certificate, Kind } from "./formats.ts";
import { unchecked } from "./subject.ts";

export type CertificateOf<K extends Kind> = Extract<Certificate, { kind: K }>;

/** A certificate's bytes, and the checker's word that they are a proof. */
export interface Proof {
  bytes: Uint8Array;
  verdict: Extract<Verdict, { verdict: "verified" }>;
  /** Why it is of this kind, where the explorer had to settle for a weaker one. */
  choice?: string;
}

export function sha256Hex(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** The checker tests a far run of states at a made-up column. This finds a real one. */
function realPlace(run: number[], bytes: Uint8Array): string {
  const { states } = decode(bytes) as CertificateOf<"automaton" | "rule">;
  const tree = states.map(([children]) => ({ children }));
  return `; those states really begin at column ${firstColumnOfRun(tree, run)}`;
}

/** Why the checker did not verify these bytes, with the obligation's name and its advice. */
export function refusal(
  verdict: Exclude<Verdict, { verdict: "verified" }>,
  bytes: Uint8Array,
): string {
  const { obligation, message, window, hint } = verdict.failure;
  const advice = hint ? `; hint: ${hint}` : "";
  const more = window ? realPlace(window, bytes) : advice;
  return `the checker ${verdict.verdict} the certificate (${obligation}): ${message}${more}`;
}

/** Has the checker verify a user's bytes. */
export function requireProof(bytes: Uint8Array, onProgress?: OnProgress): Proof {
  const verdict = check(bytes, { onProgress });
  if (verdict.verdict !== "verified") throw new InputError(refusal(verdict, bytes));
  return { bytes, verdict };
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

/** The kinds that a file can be read as. One of the kind `automaton` is read as a rule's. */
export type ReadKind = Exclude<Kind, "automaton">;

/** A verified certificate of one of some kinds. Testing `kind` tells TypeScript which. */
export type Read<Kinds extends ReadKind = ReadKind> = {
  [K in Kinds]: {
    kind: K;
    /** The kind that the file itself names. */
    writtenAs: K extends "rule" ? "automaton" | "rule" : K;
    certificate: CertificateOf<K>;
    sha256: string;
    /** What the checker established. A shipped certificate is checked only if this is called. */
    facts(): Proof["verdict"]["facts"];
  };
}[Kinds];

/** Declines by name a file that says it is of another kind. The checker judges any that names none. */
function requireKind(kind: unknown, kinds: string[], user: string): void {
  const taken = kinds.flatMap((name) => (name === "rule" ? ["automaton", name] : name));
  if (typeof kind !== "string" || !/^[\w-]{1,30}$/.test(kind) || taken.includes(kind)) return;
  const advice =
    kind === "tiles" && kinds.includes("rule")
      ? ', which holds no automaton. If "queens certify --rule" chose tiles, no automaton is within reach; rows and play can still lay out 10^7 columns with --rule, without proof'
      : "";
  const wanted = taken.join(", ").replace(/, (?!.*,)/, " or ");
  throw new InputError(`${user} needs a certificate of kind ${wanted}, not ${kind}${advice}`);
}

/**
 * A certificate of one of the kinds given, or of any, once it is known to be a proof. A shipped
 * certificate has passed the gate, and is recognised by its SHA-256 instead of being checked again.
 * `user` names the option that asks for these kinds, if one does.
 */
export function readProof<K extends ReadKind>(
  bytes: Uint8Array,
  kinds: readonly K[] | "any",
  onProgress?: OnProgress,
  user = "this",
): Read<K> {
  const written = unchecked(bytes) as Certificate;
  // A check can take minutes, which nobody should wait for only to be turned away.
  if (kinds !== "any") requireKind(written.kind, [...kinds], user);
  const sha256 = sha256Hex(bytes);
  const isShipped = Object.values(shippedSums).includes(sha256);
  const proof = isShipped ? undefined : requireProof(bytes, onProgress);
  const certificate = written.kind === "automaton" ? asRule(written) : written;
  const facts = (): unknown => (proof ?? requireProof(bytes, onProgress)).verdict.facts;
  return { kind: certificate.kind, writtenAs: written.kind, certificate, sha256, facts } as Read<K>;
}

export function readVerified<K extends ReadKind>(
  bytes: Uint8Array,
  kinds: readonly K[] | "any",
  onProgress?: OnProgress,
): CertificateOf<K> {
  return readProof(bytes, kinds, onProgress).certificate;
}
