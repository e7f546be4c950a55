// What a certificate is about, which is known before any search or check.
import { decode } from "../../checker/decode.ts";
import type { Certificate, Kind } from "./formats.ts";

/** Those of a certificate's fields that say so. A whole certificate will serve. */
export interface Subject {
  kind: Kind;
  window?: number;
  start?: number;
  rule?: object;
  text?: string[];
  lower?: { n: number };
  upper?: { n: number };
}

/** Told of each certificate before the work on it begins. It may throw, to prevent that. */
export type OnSubject = (subject: Subject) => void;

/** What some bytes say that they are, on nobody's word. */
export function unchecked(bytes: Uint8Array): Partial<Certificate> {
  try {
    return (decode(bytes) ?? {}) as Certificate;
  } catch {
    return {};
  }
}

const KEYS = "kind window start rule game leaps first value text lower upper n".split(" ");

/** Whether some bytes, on nobody's word, are a certificate on this subject. */
export function isAbout(bytes: Uint8Array, subject: Subject): boolean {
  return JSON.stringify(unchecked(bytes), KEYS) === JSON.stringify(subject, KEYS);
}
