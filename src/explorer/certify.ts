import { confirm, type Proof } from "../certificate/verified.ts";
import { InputError } from "../errors.ts";
import { DEFAULT_WINDOW } from "../model/calculation/start.ts";
import type { OnProgress } from "../progress.ts";
import { construct } from "./invariant/construct.ts";
import { constantCertificate } from "./n-queens-constant/certificate.ts";
import { findAutomaton } from "./rule/find.ts";

export interface CertifyOptions {
  /** "invariant" unless given. */
  kind?: "invariant" | "automaton" | "n-queens-constant";
  /** Invariant: the window length, 4 to 200. 12 unless given. */
  window?: number;
  /** Invariant: the start column, at most 600. The larger of 30 and twice the window unless given. */
  start?: number;
  /** N-queens constant: the grid of the lower bound, 1 to 16384. 2560 unless given. */
  lower?: number;
  /** N-queens constant: the grid of the upper bound, 3 to 5000. 1100 unless given. */
  upper?: number;
  onProgress?: OnProgress;
}

const settings = {
  invariant: ["window", "start"],
  automaton: [],
  "n-queens-constant": ["lower", "upper"],
};

/** `certify`, with the verdict as well. */
export function prove(options: CertifyOptions): Proof {
  const { kind = "invariant", onProgress, ...given } = options;
  if (!Object.hasOwn(settings, kind)) {
    throw new InputError(`there is no kind "${kind}"; choose ${Object.keys(settings).join(", ")}`);
  }
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined && !(settings[kind] as string[]).includes(name)) {
      throw new InputError(`a certificate of kind ${kind} has no setting "${name}"`);
    }
  }
  if (kind === "automaton") return findAutomaton(onProgress);
  if (kind === "n-queens-constant") {
    return confirm(constantCertificate(given.lower, given.upper, onProgress), onProgress);
  }
  const window = given.window ?? DEFAULT_WINDOW;
  return confirm(construct(window, given.start, onProgress), onProgress);
}

/** Builds a certificate, and returns its bytes only if the checker verifies them. */
export function certify(options: CertifyOptions = {}): Uint8Array {
  return prove(options).bytes;
}
