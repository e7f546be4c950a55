import { encode } from "@msgpack/msgpack";
import { check } from "../../../checker/index.ts";

/** "verified", "declined: why" or, for a rejection, "obligation: why". */
export function judge(certificate) {
  const { verdict, failure } = check(encode(certificate));
  if (!failure) return verdict;
  return `${verdict === "rejected" ? failure.obligation : verdict}: ${failure.message}`;
}
