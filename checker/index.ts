import { decode } from "./decode.ts";
import { hintOn } from "./hints.ts";
import { checkKeyOrder, isMap, type Kind, misfit, type Shape } from "./kind.ts";
import { kinds } from "./kinds.ts";
import { readOptions, unmet } from "./options.ts";
import type { CheckOptions, Verdict } from "./types.ts";
import { decline, ensure, Failure, type Progress, reject } from "./verdict.ts";

export type { CheckOptions, Progress, Verdict };

const header: Record<string, Shape> = { format: "string", kind: "string", version: "integer" };

/** Judges a certificate. Bad bytes give a verdict; only a wrong argument or a bug throws. */
export function check(bytes: Uint8Array, options: CheckOptions = {}): Verdict {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("check takes a Uint8Array");
  const asked = readOptions(options);
  const obligations: string[] = [];
  let kind: string | undefined;
  try {
    if (asked.kind !== undefined) knownKind(asked.kind);
    const value = decode(bytes);
    ensure(isMap(value), "encoding", "byte 0: the value is not a map");
    ensure(value.format === "greedy-queens", "schema", 'the format is not "greedy-queens"');
    ensure(typeof value.kind === "string", "schema", "the kind is missing or not a string");
    ensure(typeof value.version === "number", "schema", "the version is missing or not an integer");

    if (Object.hasOwn(kinds, value.kind)) kind = value.kind;
    if (asked.kind !== undefined && asked.kind !== value.kind) {
      reject("kind", `the kind is ${JSON.stringify(value.kind)}, not "${asked.kind}"`);
    }
    const { version, fields, prove } = knownKind(value.kind);
    if (value.version !== version) {
      decline("version", `the version is ${value.version}; this checker knows version ${version}`);
    }
    const shape = { ...header, ...fields };

    // encoding: the bytes are the one encoding of a map (see decode), with its keys in order.
    checkKeyOrder(value, shape);
    obligations.push("encoding");

    // schema: the value has the kind's keys and no others, with the types that `prove` relies on.
    const fault = misfit(value, shape);
    if (fault) reject("schema", fault.startsWith("/") ? fault : `the certificate${fault}`);
    obligations.push("schema");

    const result = prove(value, {
      passed: (...names) => obligations.push(...names),
      progress: (progress) => asked.onProgress?.(progress),
    });
    const difference = unmet(asked.pins, value.kind, result.facts);
    if (difference) reject("expect", difference);
    return { verdict: "verified", kind: value.kind, obligations, ...result } as Verdict;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { verdict, obligation, message, window } = error;
    const hint = hintOn(bytes, error);
    const failure = { obligation, message, ...(window && { window }), ...(hint && { hint }) };
    return { verdict, ...(kind && { kind }), obligations, failure };
  }
}

function knownKind(name: string): Kind {
  if (Object.hasOwn(kinds, name)) return kinds[name as keyof typeof kinds];
  const known = Object.keys(kinds).join(", ");
  decline("kind", `the kind ${JSON.stringify(name)} is unknown; this checker knows ${known}`);
}
