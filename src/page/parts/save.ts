import { button, html } from "./dom.ts";

/** A button that hands a certificate's bytes to the browser, as a file to keep. */
export function saveButton(name: string, bytes: Blob): HTMLButtonElement {
  const stem = name.replace(/\.msgpack\b/i, "").replace(/[^\p{L}\p{N}_-]+/gu, " ");
  return button("Save this certificate", () => {
    const href = URL.createObjectURL(bytes);
    html("a", { href, download: `${stem.trim().replaceAll(" ", "-")}.msgpack` }).click();
  });
}
