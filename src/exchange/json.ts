import { fromUint8Array, toUint8Array } from "js-base64";
import { InputError } from "../errors.ts";

/** The base64 of more would pass what `import` reads. */
const MAX_BINARY_MIB = 128;

function toBase64(bytes: Uint8Array): string {
  if (bytes.length > MAX_BINARY_MIB * 2 ** 20) {
    throw new InputError(
      `its tiles take ${bytes.length} bytes, too many for JSON, which is limited to ${MAX_BINARY_MIB} MiB of them`,
    );
  }
  return fromUint8Array(bytes);
}

export function fromBase64(text: string): Uint8Array {
  if (text.length % 4 !== 0) {
    throw new InputError("it does not fit the format (schema) at /tiles: the base64 is cut short");
  }
  return toUint8Array(text);
}

function isMap(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The certificate's own map, a map within it, and their arrays are spread over lines. */
function layOut(value: unknown, margin: string): string {
  if (value instanceof Uint8Array) return `"${toBase64(value)}"`;
  const inner = `${margin}  `;
  const block = (open: string, lines: string[], close: string): string =>
    `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${margin}${close}`;
  if (Array.isArray(value) && value.length > 0) {
    return block(
      "[",
      value.map((item) => JSON.stringify(item)),
      "]",
    );
  }
  if (isMap(value) && margin.length < 4) {
    const fields = Object.entries(value).map(
      ([key, item]) => `${JSON.stringify(key)}: ${layOut(item, inner)}`,
    );
    return block("{", fields, "}");
  }
  return JSON.stringify(value);
}

/** JSON with one vertex or state to a line, so that it can be read, searched and compared. */
export function toJson(value: unknown): string {
  return `${layOut(value, "")}\n`;
}
