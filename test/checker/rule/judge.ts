// The checker with a switch for its schema validation. Import it in place of checker/index.ts.
import { encode } from "@msgpack/msgpack";
import { vi } from "vitest";
import { check } from "../../../checker/index.ts";

const schema = vi.hoisted(() => ({ on: true }));

vi.mock("../../../checker/validators.ts", async (original) => {
  const { validator } = await original();
  return { validator: (kind) => (schema.on ? validator(kind) : () => true) };
});

/** "verified", "declined: why" or, for a rejection, "obligation: why". */
export function judge(certificate, { withSchema = true } = {}) {
  schema.on = withSchema;
  const { verdict, failure } = check(encode(certificate));
  if (!failure) return verdict;
  return `${verdict === "rejected" ? failure.obligation : verdict}: ${failure.message}`;
}

/** The judgements with schema validation and without. */
export function judgeBothWays(certificate) {
  return [judge(certificate), judge(certificate, { withSchema: false })];
}
