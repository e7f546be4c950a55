import { ensure, type Facts, type Progress, type Result } from "./verdict.ts";

/**
 * The types in a certificate. A pattern is a string that matches it. `[s]` is an array of any length
 * whose items have the shape s, `[s, t, ...]` an array of just those items, and `{ key: s }` a map
 * with those keys in that order. A number is binary data: one or more records of that many bytes.
 */
export type Shape = "integer" | "string" | number | RegExp | Shape[] | { [key: string]: Shape };

/** An integer as text, in one spelling. BigInt alone would also take "", " 1", "01" and "0x1". */
export const DECIMAL = /^(0|-?[1-9][0-9]{0,99})$/;

export interface Report {
  /** Records obligations that hold in full. */
  passed(...obligations: string[]): void;
  progress(progress: Progress): void;
}

/** A kind of certificate. */
export interface Kind<Certificate = unknown, Named extends Facts = Facts> {
  version: number;
  /** The fields that follow `format`, `kind` and `version`. */
  fields: Record<string, Shape>;
  /** Carries out the obligations after `schema`, on a value known to have those fields. */
  prove(certificate: Certificate, report: Report): Result<Named>;
}

/** Whether this is a plain object, as `{}` and `decode` make them, here or in another realm. */
export function isMap(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.hasOwn(prototype, "isPrototypeOf");
}

/** Part of `encoding`: the keys that a map shares with its shape come in the shape's order. */
export function checkKeyOrder(value: unknown, shape: unknown): void {
  if (!isMap(value) || !isMap(shape)) return;
  const found = Object.keys(value).filter((key) => Object.hasOwn(shape, key));
  const wanted = Object.keys(shape).filter((key) => Object.hasOwn(value, key));
  const message = `the keys must come in the order ${wanted.join(", ")}`;
  ensure(found.join() === wanted.join(), "encoding", message);
  for (const key of wanted) checkKeyOrder(value[key], shape[key]);
}

/** For `schema`: nothing if the value fits, or else the path to a fault, a space, and the fault. */
export function misfit(value: unknown, shape: Shape): string | undefined {
  if (shape === "integer") return Number.isInteger(value) ? undefined : " must be an integer";
  if (shape === "string") return typeof value === "string" ? undefined : " must be a string";
  if (typeof shape === "number") {
    const fits = value instanceof Uint8Array && value.length > 0 && value.length % shape === 0;
    return fits ? undefined : ` must be binary data of a positive multiple of ${shape} bytes`;
  }
  if (shape instanceof RegExp) {
    return typeof value === "string" && shape.test(value) ? undefined : ` must match ${shape}`;
  }
  if (!Array.isArray(shape)) return mapMisfit(value, shape);
  if (!Array.isArray(value)) return " must be an array";
  const isList = shape.length === 1;
  if (!isList && value.length !== shape.length) return ` must have ${shape.length} items`;
  for (let i = 0; i < value.length; i++) {
    const fault = misfit(value[i], shape[isList ? 0 : i]);
    if (fault) return `/${i}${fault}`;
  }
  return undefined;
}

function mapMisfit(value: unknown, shape: Record<string, Shape>): string | undefined {
  if (!isMap(value)) return " must be a map";
  for (const key of Object.keys(shape)) {
    if (!Object.hasOwn(value, key)) return ` must have the key "${key}"`;
    const fault = misfit(value[key], shape[key]);
    if (fault) return `/${key}${fault}`;
  }
  const other = Object.keys(value).find((key) => !Object.hasOwn(shape, key));
  return other === undefined ? undefined : ` must not have the key "${other}"`;
}
