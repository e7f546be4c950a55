import { totalmem } from "node:os";
import { InputError, quoted } from "../errors.ts";

/** The GiB of memory that this machine has, or that its container allows if that is less. */
export function machineMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 30;
}

/** Node, the checker and the arrays that await collection need room beside a search. */
export function defaultMemory(): number {
  return Math.min(1, machineMemory() / 2);
}

/** A number of GiB that this machine has, typed as 8, 0.5 or 8GiB. */
export function parseMemory(text: string): number {
  const memory = Number(/^\s*(\d*\.?\d+)\s*(?:gi?b?)?\s*$/i.exec(text)?.[1]);
  if (!(memory > 0)) {
    throw new InputError(`--memory takes a number of GiB, such as 8 or 0.5, not ${quoted(text)}`);
  }
  const machine = machineMemory();
  if (memory > machine) {
    throw new InputError(
      `--memory ${memory} is more than this machine's ${machine.toFixed(1)} GiB`,
    );
  }
  return memory;
}
