// What `queens page` puts into the page, and how.
import type { Subject } from "./subject.ts";

/** A certificate that the page carries. */
export interface Embedded extends Pick<Subject, "kind" | "window" | "start"> {
  name: string;
  /** That of a certificate of kind rule or tiles, as its verdict gives it. */
  rule?: string;
  /** Its bytes, gzipped, in base 64. */
  packed: string;
}

/** A name that none has yet: "a.msgpack", then "a.msgpack (2)". */
export function distinctName(name: string, taken: string[]): string {
  let distinct = name;
  for (let copy = 2; taken.includes(distinct); copy++) distinct = `${name} (${copy})`;
  return distinct;
}

/** Stands in the built page where the certificates go. */
export const CERTIFICATES_SLOT = "<!--certificates-->";

export function fillPage(template: string, certificates: Embedded[]): string {
  // Without "<", no file name can end the element or open a comment.
  const json = JSON.stringify(certificates).replaceAll("<", "\\u003c");
  const element = `<script type="application/json" id="certificates">${json}</script>`;
  // A game's page says what it is about even where its script does not run.
  const { rule } = certificates[0];
  const page =
    rule === undefined
      ? template
      : template
          .replace(/(?<=<title>)[^<]*/, `The game “${rule}”: see its proof and check it`)
          .replace('id="own-figure" hidden', 'id="own-figure"')
          .replace("<!--rule-->", rule);
  return page.replace(CERTIFICATES_SLOT, () => element);
}
