import { encode } from "@msgpack/msgpack";
import { check } from "../../../checker/index.ts";

/** "verified", "declined: why" or, for a rejection, "obligation: why". */
export function judge(certificate) {
  const { verdict, failure } = check(encode(certificate));
  if (!failure) return verdict;
  return `${verdict === "rejected" ? failure.obligation : verdict}: ${failure.message}`;
}

/** "none", or "obligation: why" for the rejection that `run` throws. */
export function fault(run) {
  try {
    run();
    return "none";
  } catch (error) {
    if (error.verdict !== "rejected") throw error;
    return `${error.obligation}: ${error.message}`;
  }
}

/** A judgement without the states of any window that it names. */
export function abridged(judgement) {
  return judgement.replace(/(?<=the window )(\d+,)+\d+/, "...");
}
