// The types of `check`, for its callers. Nothing here runs.
import type { kinds } from "./kinds.ts";
import type { Facts, Progress, Result } from "./verdict.ts";

export interface CheckOptions {
  /** Reject a certificate of any other kind. */
  kind?: string;
  /** Reject a proof unless it has each of these facts, with the same type and meaning. */
  expect?: Facts;
  /** Called now and then during long work. */
  onProgress?: (progress: Progress) => void;
}

type Name = keyof typeof kinds;
type FactsOf<K extends Name> = ReturnType<(typeof kinds)[K]["prove"]>["facts"];

interface Verified<K, Named extends Facts> extends Result<Named & Facts> {
  verdict: "verified";
  kind: K;
  obligations: string[];
}

/** The intersection of every kind's facts. */
type EveryFact = { [K in Name]: (facts: FactsOf<K>) => void }[Name] extends (
  facts: infer All extends Facts,
) => void
  ? All
  : never;

/** `obligations` names those that passed. A declined file was not judged either way. */
export type Verdict =
  | { [K in Name]: Verified<K, FactsOf<K>> }[Name]
  // A later release may know more kinds, so `kind` can be compared with any string. No such test
  // rules this member out, so it must agree with each of the others on the type of a fact.
  | Verified<string, EveryFact>
  | {
      verdict: "rejected" | "declined";
      kind?: string;
      obligations: string[];
      failure: {
        obligation: string;
        message: string;
        /** The states of the window that failed, for the kinds `rule` and `automaton`. */
        window?: number[];
        /** A guess at what went wrong and what to do. No verdict rests on it. */
        hint?: string;
      };
    };
