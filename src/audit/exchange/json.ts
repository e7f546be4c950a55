function isMap(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The certificate's own map, a map within it, and their arrays are spread over lines. */
function layOut(value: unknown, margin: string): string {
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
