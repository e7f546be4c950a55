// The checker with a switch for its schema validation. Import it in place of checker/index.ts.
import { encode } from "@msgpack/msgpack";
import { vi } from "vitest";
import { check } from "../../../checker/index.ts";

const schema = vi.hoisted(() => ({ on: true }));

vi.mock("../../../checker/validators.ts", async (original) => {
  const { validator } = await original();
  return { validator: (kind) => (schema.on ? validator(kind) : () => true) };
});

/** "verified", or the obligation that fails and its message. A decline is no rejection. */
export function judge(certificate, { withSchema = true } = {}) {
  schema.on = withSchema;
  const { verdict, failure } = check(encode(certificate));
  return verdict === "rejected" ? `${failure.obligation}: ${failure.message}` : verdict;
}

/** The judgements with schema validation and without. */
export function judgeBothWays(certificate) {
  return [judge(certificate), judge(certificate, { withSchema: false })];
}
