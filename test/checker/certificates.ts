import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { decode, encode } from "@msgpack/msgpack";

export const root = fileURLToPath(new URL("../../", import.meta.url));

export function certificatePath(name) {
  return `${root}certificates/${name}.msgpack`;
}

export const window12 = readFileSync(certificatePath("window-12"));

/** Window 12 with these fields replaced or added, through a library that the checker does not use. */
export function withFields(fields) {
  return encode({ ...decode(window12), ...fields });
}

/** A verdict in short, such as "rejected encoding". */
export function outcome({ verdict, failure }) {
  return failure ? `${verdict} ${failure.obligation}` : verdict;
}
