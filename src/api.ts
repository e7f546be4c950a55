// The library's functions. Each tests the types of its arguments here, and nowhere else.
import { z } from "zod";
import * as bounding from "./audit/bounds/bounds.ts";
import * as diffing from "./audit/diff.ts";
import * as inspecting from "./audit/inspect.ts";
import * as sweeping from "./audit/sweep.ts";
import * as tracing from "./audit/trace.ts";
import { toSolution } from "./certificate/automaton.ts";
import { toStateGraph } from "./certificate/invariant.ts";
import { readVerified } from "./certificate/verified.ts";
import { InputError } from "./errors.ts";
import * as exporting from "./exchange/export.ts";
import * as importing from "./exchange/import.ts";
import * as certifying from "./explorer/certify.ts";
import * as grundy from "./games/grundy.ts";
import { queenInColumn, queenInRow } from "./model/automaton/lookup.ts";
import { greedyLayer } from "./model/automaton/shipped.ts";
import { type Layer, layerOf } from "./model/automaton/solution.ts";
import type { OnProgress } from "./progress.ts";
import type { Answer } from "./sequence/ask/answer.ts";
import * as asking from "./sequence/ask/ask.ts";
import * as patterns from "./sequence/patterns/pattern.ts";
import * as generating from "./sequence/rows/rows.ts";

/** "Object" for a plain object, and otherwise a class or type such as "Map" or "BigInt". */
function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

function describe(value: unknown): string {
  if (value === null || value === undefined || typeof value === "number") return String(value);
  if (typeof value !== "object") return `a ${typeof value}`;
  return `an instance of ${value.constructor?.name}`;
}

// Each type's error is what a message calls it.
const number = z.number("a number");
const string = z.string("a string");
const boolean = z.boolean("true or false");
const whole = z.union([number, z.bigint()], "a whole number or a bigint");
const numberOrString = z.union([number, string], "a number or a string");
const bytes = z.custom((value) => classOf(value) === "Uint8Array", "a Uint8Array");
const text = z.custom(
  (value) => ["String", "Uint8Array", "ArrayBuffer"].includes(classOf(value)),
  "a string or a Uint8Array",
);
const onProgress = z.custom((value) => typeof value === "function", "a function");

function requireType(name: string, type: z.ZodType, value: unknown): void {
  const fault = type.safeParse(value).error?.issues[0].message;
  if (fault) throw new InputError(`${name} must be ${fault}, not ${describe(value)}`);
}

/** The options, if they are a plain object of these keys and types. One that is undefined is absent. */
function valid<Options extends object>(
  caller: string,
  options: Options | undefined,
  types: Record<keyof Options, z.ZodType>,
  needed: (keyof Options)[] = [],
): Options {
  const given = options === undefined ? ({} as Options) : options;
  // Whichever realm made a plain object, its prototype has none.
  if (
    classOf(given) !== "Object" ||
    Object.getPrototypeOf(Object.getPrototypeOf(given) ?? Object.prototype)
  ) {
    throw new InputError(`${caller} takes options as a plain object, not ${describe(given)}`);
  }
  const names = Object.keys(types) as (keyof Options & string)[];
  const stray = Object.entries(given).find(
    ([key, value]) => value !== undefined && !Object.hasOwn(types, key),
  );
  if (stray)
    throw new InputError(`${caller} has no option "${stray[0]}", only ${names.join(", ")}`);
  for (const name of names) {
    if (given[name] === undefined && !needed.includes(name)) continue;
    requireType(`the option "${name}" of ${caller}`, types[name], given[name]);
  }
  return given;
}

function file(certificate: Uint8Array): Uint8Array {
  requireType("a certificate", bytes, certificate);
  return certificate;
}

/** Builds a certificate, and returns its bytes only if the checker verifies them. */
export function certify(options?: certifying.CertifyOptions): Uint8Array {
  const types = {
    kind: string,
    rule: string,
    theory: string,
    numeration: string,
    guess: bytes,
    memory: number,
    seconds: number,
    window: number,
    start: number,
    lower: number,
    upper: number,
    onProgress,
  };
  return certifying.prove(valid("certify", options, types)).bytes;
}

/** What a certificate of any kind holds. */
export function inspect(
  certificate: Uint8Array,
  options?: inspecting.InspectOptions,
): inspecting.Inspection {
  const types = { state: number, vertex: numberOrString, columns: number, onProgress };
  return inspecting.inspect(file(certificate), valid("inspect", options, types));
}

/** How far from their lines a certificate allows the queens to stand. */
export function bounds(certificate: Uint8Array, options?: bounding.BoundsOptions): bounding.Bounds {
  return bounding.bounds(
    file(certificate),
    valid("bounds", options, { within: numberOrString, onProgress }),
  );
}

/** Compares two invariant certificates as sets, or the pieces of two rules in all columns. `kind` says which. */
export function diff(a: Uint8Array, b: Uint8Array, options?: diffing.DiffOptions): diffing.Diff {
  const given = valid("diff", options, { list: boolean, value: number, onProgress });
  const [x, y] = [a, b]
    .map(file)
    .map((it) => readVerified(it, diffing.COMPARED_KINDS, given.onProgress));
  return diffing.diffVerified(x, y, given);
}

/** Runs the construction for each window, with the checker's verdict or the evidence of failure. */
export function sweep(options: sweeping.SweepOptions): sweeping.SweepRow[] {
  const types = { from: number, to: number, start: number, onProgress };
  return sweeping.sweep(valid("sweep", options, types, ["from"]));
}

/** The real board's steps through an invariant certificate, each compared with the board. */
export function trace(certificate: Uint8Array, options: tracing.TraceOptions): tracing.TraceStep[] {
  const given = valid("trace", options, { from: number, to: number, onProgress }, ["from"]);
  const proof = readVerified(file(certificate), ["invariant"], given.onProgress);
  return tracing.traceGraph(toStateGraph(proof), given);
}

/** A certificate in another format. JSON alone is made without a check, so that a rejected file can be read. */
export function exportCertificate(
  certificate: Uint8Array,
  options: exporting.ExportOptions,
): string {
  const types = {
    to: string,
    graph: string,
    around: numberOrString,
    radius: number,
    definition: string,
    columns: number,
    onProgress,
  };
  return exporting.exportCertificate(
    file(certificate),
    valid("exportCertificate", options, types, ["to"]),
  );
}

/** A verified certificate from its JSON, or from the paper's graph file by Algorithm 3. */
export function importCertificate(
  input: string | Uint8Array,
  options: importing.ImportOptions,
): Uint8Array {
  requireType("the text to import", text, input);
  const types = { from: string, start: number, onProgress };
  return importing.importProof(input, valid("importCertificate", options, types, ["from"])).bytes;
}

/** Decides a sentence, or solves a formula, about the greedy queens or a certificate's definitions. */
export function ask(question: string, options?: asking.AskOptions): Answer {
  requireType("a question", string, question);
  const types = {
    certificate: bytes,
    value: number,
    count: number,
    seconds: number,
    memory: number,
    onProgress,
  };
  return asking.ask(question, valid("ask", options, types));
}

/** The Sprague-Grundy values of a corner of the endless board, as `table[column][row]`. */
export function grundyTable(options: grundy.GrundyOptions): Uint32Array[] {
  const types = { game: string, rule: string, columns: number, rows: number, onProgress };
  return grundy.grundyTable(valid("grundyTable", options, types, ["columns", "rows"]));
}

/** The pieces of one layer of a rule. The functions may be passed on by themselves. */
export interface Sequence {
  /** The row of the piece in a column. */
  rowAt: (column: bigint) => bigint;
  /** The column of the piece in a row. */
  columnAt: (row: bigint) => bigint;
  /** The rows of the pieces in `count` columns, exact at any size. */
  rows: (options: generating.RowsOptions) => generating.Rows;
  /** Whether, where and how often a word occurs, decided for all columns. */
  pattern: (word: string, options?: patterns.PatternOptions) => patterns.Occurrences;
}

function sequenceOf(layer: Layer): Sequence {
  return {
    rowAt: (column) => queenInColumn(layer.automaton, column).row,
    columnAt: (row) => queenInRow(layer.automaton, row).column,
    rows(options) {
      const types = { from: whole, count: whole, engine: string };
      return generating.rows(valid("rows", options, types, ["count"]), layer);
    },
    pattern(word, options) {
      requireType("a pattern", string, word);
      const types = { as: string, fills: boolean, distance: number, onProgress };
      return patterns.pattern(word, valid("pattern", options, types), layer);
    },
  };
}

export interface SequenceOptions {
  /** Which layer. The highest unless given. */
  value?: number;
  onProgress?: OnProgress;
}

/** Checks a rule or automaton certificate once, and answers questions about its pieces. */
export function sequence(certificate: Uint8Array, options?: SequenceOptions): Sequence {
  const given = valid("sequence", options, { value: number, onProgress });
  const solution = toSolution(readVerified(file(certificate), ["rule"], given.onProgress));
  return sequenceOf(layerOf(solution, given.value));
}

/** The same four functions, for the greedy queens. */
export const { rowAt, columnAt, rows, pattern }: Sequence = sequenceOf(greedyLayer);
