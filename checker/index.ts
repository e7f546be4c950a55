import { decode } from "./decode.ts";
import { invariant } from "./invariant/obligations.ts";
import { checkKeyOrder, fits, isMap, type Kind, type Shape } from "./kind.ts";
import { nQueensConstant } from "./n-queens-constant/obligations.ts";
import { automaton } from "./rule/obligations.ts";
import { validator } from "./validators.ts";
import { decline, ensure, Failure, type Progress, reject, type Verdict } from "./verdict.ts";

export type { Progress, Verdict };

export interface CheckOptions {
  /** Reject a certificate of any other kind. */
  kind?: string;
  /** Called now and then during long work. */
  onProgress?: (progress: Progress) => void;
}

const kinds: Record<string, Kind> = {
  invariant,
  automaton,
  "n-queens-constant": nQueensConstant,
};

const header: Record<string, Shape> = { format: "string", kind: "string", version: "integer" };

/** Judges a certificate. Bad bytes give a verdict; only a bug throws. */
export function check(bytes: Uint8Array, options: CheckOptions = {}): Verdict {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("check takes a Uint8Array");
  const obligations: string[] = [];
  let kind: string | undefined;
  try {
    if (options.kind !== undefined) knownKind(options.kind);
    const value = decode(bytes);
    ensure(isMap(value), "encoding", "byte 0: the value is not a map");
    ensure(value.format === "greedy-queens", "schema", 'the format is not "greedy-queens"');
    ensure(typeof value.kind === "string", "schema", "the kind is missing or not a string");
    ensure(typeof value.version === "number", "schema", "the version is missing or not an integer");

    if (Object.hasOwn(kinds, value.kind)) kind = value.kind;
    if (options.kind !== undefined && options.kind !== value.kind) {
      reject("kind", `the kind is ${JSON.stringify(value.kind)}, not "${options.kind}"`);
    }
    const { version, fields, prove } = knownKind(value.kind);
    if (value.version !== version) {
      decline("version", `the version is ${value.version}; this checker knows version ${version}`);
    }
    const shape = { ...header, ...fields };

    // encoding: the bytes are the one encoding of a map (see decode), with its keys in order.
    checkKeyOrder(value, shape);
    obligations.push("encoding");

    // schema: the value fits the kind's JSON Schema, and has the types that `prove` relies on.
    const validate = validator(value.kind);
    if (!validate(value as unknown)) {
      const error = validate.errors?.[0];
      reject("schema", `${error?.instancePath || "the certificate"} ${error?.message}`);
    }
    ensure(fits(value, shape), "schema", "a field is missing, unknown or of the wrong type");
    obligations.push("schema");

    const result = prove(value, {
      passed: (...names) => obligations.push(...names),
      progress: (progress) => options.onProgress?.(progress),
    });
    return { verdict: "verified", kind: value.kind, obligations, ...result };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { verdict, obligation, message } = error;
    return { verdict, ...(kind && { kind }), obligations, failure: { obligation, message } };
  }
}

function knownKind(name: string): Kind {
  if (Object.hasOwn(kinds, name)) return kinds[name];
  const known = Object.keys(kinds).join(", ");
  decline("kind", `the kind ${JSON.stringify(name)} is unknown; this checker knows ${known}`);
}
