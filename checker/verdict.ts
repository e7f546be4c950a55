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
  readonly window?: number[];

  constructor(verdict: Failure["verdict"], obligation: string, message: string, window?: number[]) {
    super(message);
    this.verdict = verdict;
    this.obligation = obligation;
    this.window = window;
  }
}

export function reject(obligation: string, message: string, window?: number[]): never {
  throw new Failure("rejected", obligation, message, window);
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

/** So many bytes of zeros. Declines the certificate if the memory is not to be had. */
export function allocate(size: number): Uint8Array<ArrayBuffer> {
  try {
    return new Uint8Array(size);
  } catch {
    decline("limit", "there is not enough memory to check this file");
  }
}
