import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { decode, encode } from "@msgpack/msgpack";

export const root = fileURLToPath(new URL("../../", import.meta.url));

export function certificatePath(name) {
  return `${root}certificates/${name}.msgpack`;
}

export const window12 = readFileSync(certificatePath("window-12"));

/** The window-12 certificate after `change`, encoded by a library that the checker does not use. */
export function changed(change) {
  const certificate = decode(window12);
  change(certificate);
  return encode(certificate);
}

/** The window-12 certificate with these fields replaced or added. */
export function withFields(fields) {
  return changed((certificate) => Object.assign(certificate, fields));
}

/** A verdict in short, such as "rejected encoding". */
export function outcome({ verdict, failure }) {
  return failure ? `${verdict} ${failure.obligation}` : verdict;
}
