/**
 * Every failure that the library foresees. `code` is "input" when the arguments or the file are at
 * fault, and "construction" when they are sound but no proof comes of them.
 */
export class QueensError extends Error {
  override readonly name: string = "QueensError";
  readonly code: "input" | "construction";

  constructor(code: "input" | "construction", message: string) {
    super(message);
    this.code = code;
  }
}

export class InputError extends QueensError {
  constructor(message: string) {
    super("input", message);
  }
}

/** The system refused an allocation. That says nothing about whether a proof exists. */
export class MemoryError extends InputError {
  constructor(detail: string) {
    super(`there is not enough memory: ${detail}`);
  }
}

export class ConstructionError extends QueensError {
  constructor(message: string) {
    super("construction", message);
  }
}

/** Somebody's text or number, cut down to its two ends to fit in a message. */
export function brief(value: string | bigint, most = 40): string {
  const text = String(value);
  return text.length > most ? `${text.slice(0, most / 2)}...${text.slice(-most / 2)}` : text;
}

export const quoted = (text: string): string => JSON.stringify(brief(text));

/** Refuses anything but a whole number from `least` to `most`. */
export function requireInteger(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
  }
}
