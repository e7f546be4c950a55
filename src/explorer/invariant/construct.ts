import type { InvariantCertificate } from "../../certificate/formats.ts";
import { toCertificate } from "../../certificate/invariant.ts";
import { layOutStart } from "../../model/calculation/start.ts";
import type { OnProgress } from "../../progress.ts";
import { closeHistory } from "./close.ts";
import { exploreStates } from "./states.ts";

/** Algorithms 2 and 3. Throws a WindowFailure if the window is too short. */
export function construct(
  window: number,
  startColumn?: number,
  onProgress?: OnProgress,
): InvariantCertificate {
  const start = layOutStart(window, startColumn);
  return toCertificate(exploreStates(start, closeHistory(start, onProgress), onProgress));
}
