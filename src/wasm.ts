import { MemoryError } from "./errors.ts";

const PAGE = 65536;

/** Left after each region, because a kernel may read and write whole vectors past an end. */
const SLACK = 128;

/** However small a memory is, Node reserves 10 GiB of addresses for it, to spare the bounds checks. */
function reserve(bytes: number): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch {
    throw new MemoryError(
      "under a limit on virtual memory (ulimit -v), WebAssembly needs Node's option " +
        "--disable-wasm-trap-handler",
    );
  }
}

/**
 * Starts a kernel with a memory of its own, which has regions of these sizes in bytes. `at` has the
 * address of each. The functions take a 64-bit argument modulo 2^64.
 */
type Starter<Functions> = <Region extends string>(
  sizes: Record<Region, number>,
) => { run: Functions; memory: ArrayBuffer; at: Record<Region, number> };

export function starterOf<Functions>(code: number[]): Starter<Functions> {
  let module: WebAssembly.Module | undefined;
  return (sizes) => {
    const at = { ...sizes };
    let end = 0;
    for (const region in sizes) {
      at[region] = end;
      end += 64 * Math.ceil(sizes[region] / 64) + SLACK;
    }
    module ??= new WebAssembly.Module(Uint8Array.from(code));
    const memory = reserve(end);
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    return { run: exports as Functions, memory: memory.buffer, at };
  };
}
