import { ensure, type Progress, type Result } from "./verdict.ts";

/**
 * The types in a certificate. `[s]` is an array of any length whose items have the shape s,
 * `[s, t, ...]` an array of just those items, and `{ key: s }` a map with those keys in that order.
 */
export type Shape = "integer" | "string" | Shape[] | { [key: string]: Shape };

export interface Report {
  /** Records obligations that hold in full. */
  passed(...obligations: string[]): void;
  progress(progress: Progress): void;
}

/** A kind of certificate. */
export interface Kind<Certificate = unknown> {
  version: number;
  /** The fields that follow `format`, `kind` and `version`. */
  fields: Record<string, Shape>;
  /** Carries out the obligations after `schema`, on a value known to have those fields. */
  prove(certificate: Certificate, report: Report): Result;
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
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

/** Part of `schema`: the checker's own test of types, so that no proof rests on a schema file. */
export function fits(value: unknown, shape: Shape): boolean {
  if (shape === "integer") return Number.isInteger(value);
  if (shape === "string") return typeof value === "string";
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return false;
    if (shape.length === 1) return value.every((item) => fits(item, shape[0]));
    return value.length === shape.length && shape.every((item, i) => fits(value[i], item));
  }
  const keys = Object.keys(shape);
  return (
    isMap(value) &&
    Object.keys(value).length === keys.length &&
    keys.every((key) => fits(value[key], shape[key]))
  );
}
