// The public API, released for good. Everything else under src/ is internal.
export { type CheckOptions, check, type Verdict } from "../checker/index.ts";
export { type Bounds, type BoundsOptions, bounds } from "./audit/bounds/bounds.ts";
export { type Diff, type DiffOptions, diff } from "./audit/diff.ts";
export { type ExportOptions, exportCertificate } from "./audit/exchange/export.ts";
export { type ImportOptions, importCertificate } from "./audit/exchange/import.ts";
export { type Inspection, type InspectOptions, inspect } from "./audit/inspect.ts";
export { type SweepOptions, type SweepRow, sweep } from "./audit/sweep.ts";
export { type TraceOptions, type TraceStep, trace } from "./audit/trace.ts";
export { QueensError } from "./errors.ts";
export { type CertifyOptions, certify } from "./explorer/certify.ts";
export { type GrundyOptions, grundyTable } from "./games/grundy.ts";
export type { Game } from "./games/rules.ts";
export { columnAt, rowAt } from "./model/automaton/shipped.ts";
export type { Progress } from "./progress.ts";
export { type Occurrences, type PatternOptions, pattern } from "./sequence/patterns/pattern.ts";
export { type Rows, type RowsOptions, rows } from "./sequence/rows/rows.ts";
