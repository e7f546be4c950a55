// The public API, released for good. Everything else under src/ is internal.
export { type CheckOptions, check, type Verdict } from "../checker/index.ts";
export { columnAt, rowAt } from "./automaton/lookup.ts";
export { type CertifyOptions, certify } from "./certify.ts";
export { QueensError } from "./errors.ts";
export type { Progress } from "./progress.ts";
