import { Packr } from "msgpackr/pack";
import type { Certificate } from "./formats.ts";

const packr = new Packr({ useRecords: false, variableMapSize: true });

/** The bytes of a certificate, with its keys in the order in which the value holds them. */
export function encode(certificate: Certificate): Uint8Array {
  // pack() returns a view of a buffer that it will reuse.
  return new Uint8Array(packr.pack(certificate));
}
