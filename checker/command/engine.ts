// One setting of Node's compiler. It changes how fast code runs, and not what the code computes.
import { setFlagsFromString } from "node:v8";

/**
 * The check of an `invariant` is over before inlining repays the time taken to compile it. An
 * `automaton` is faster with inlining, so the kind is guessed from the first bytes of the file.
 * Only V8 11, in Node 20, is told: it was measured, and a V8 that lacks the flag prints an error.
 */
export function tuneEngine(bytes: Buffer): void {
  const isInvariant = bytes.subarray(0, 64).includes("invariant");
  if (isInvariant && process.versions.v8.startsWith("11.")) {
    setFlagsFromString("--no-turbo-inlining");
  }
}
