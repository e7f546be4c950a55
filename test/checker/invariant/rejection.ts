import { expect } from "vitest";

export const obligations = [
  "encoding",
  "schema",
  "parameters",
  "history",
  "start",
  "states",
  "condition-15",
  "output",
  "transitions",
];

/** The whole verdict on a forgery. The last three obligations pass together or not at all. */
export function rejection({ obligation, message }) {
  return {
    verdict: "rejected",
    kind: "invariant",
    obligations: obligations.slice(0, Math.min(obligations.indexOf(obligation), 6)),
    failure: { obligation, message: expect.stringContaining(message) },
  };
}
