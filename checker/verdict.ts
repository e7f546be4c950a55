/** Parameters, counts and constants, by name. */
export type Facts = Record<string, number | string>;

/** What a verified certificate establishes. */
export interface Result<Named extends Facts = Facts> {
  facts: Named;
  /** What has been proved. */
  statement: string;
  /** The mathematics that the statement takes on trust. */
  trusted: string[];
}

/** How far the work on the obligation `stage` has come. */
export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

/** Ends a check with a verdict. Anything else that is thrown is a bug. */
export class Failure extends Error {
  readonly verdict: "rejected" | "declined";
  readonly obligation: string;

  constructor(verdict: "rejected" | "declined", obligation: string, message: string) {
    super(message);
    this.verdict = verdict;
    this.obligation = obligation;
  }
}

export function reject(obligation: string, message: string): never {
  throw new Failure("rejected", obligation, message);
}

export function decline(reason: "kind" | "version" | "limit" | "read", message: string): never {
  throw new Failure("declined", reason, message);
}

/** Rejects the certificate unless `holds`. The message says what is wrong in that case. */
export function ensure(holds: boolean, obligation: string, message: string): asserts holds {
  if (!holds) reject(obligation, message);
}

/** Declines the certificate if `size` is over `most`. */
export function limit(what: string, size: number, most: number): void {
  if (size > most) decline("limit", `${what} is over the limit of ${most}`);
}

export function limitFileSize(size: number): void {
  limit("the file's size in bytes", size, 64 * 2 ** 20);
}
