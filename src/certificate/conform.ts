// Holds a value from JSON to the published schema of its kind.
import { schemas, validators } from "../../generated/schemas.ts";
import { InputError } from "../errors.ts";
import type { Kind } from "./formats.ts";

type Fields = Record<string, unknown>;

interface Schema {
  properties?: Record<string, Schema>;
}

export const KINDS: string[] = Object.keys(schemas);

function inOrder(value: unknown, { properties }: Schema): unknown {
  if (!properties) return value;
  return Object.fromEntries(
    Object.entries(properties).map(([key, type]) => [key, inOrder((value as Fields)[key], type)]),
  );
}

/** The value with its keys in the schema's order. The validator stops at the first fault, which is thrown. */
export function conform(kind: Kind, value: unknown): Fields {
  const validate = validators[kind];
  if (validate(value)) return inOrder(value, schemas[kind]) as Fields;
  const [{ instancePath, message, params }] = validate.errors;
  const named =
    params.additionalProperty?.slice(0, 40) ?? params.allowedValue ?? params.allowedValues;
  const fault = named === undefined ? message : `${message}: ${JSON.stringify(named)}`;
  throw new InputError(`it does not fit the format (schema) at ${instancePath || "/"}: ${fault}`);
}
