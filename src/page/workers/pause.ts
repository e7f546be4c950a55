// A worker's side of a pause.
import type { Search } from "../../explorer/search.ts";

export type Order = "pause" | "resume";

const LISTEN_MILLISECONDS = 80;

let resumed = Promise.resolve();
let resume = (): void => {};

export function obey(order: Order): void {
  resume();
  if (order === "resume") return;
  resumed = new Promise((resolve) => {
    resume = resolve;
  });
}

/** Runs a search to its end, but listens for orders on the way, and does no work during a pause. */
export async function pausably<T>(search: Search<T>): Promise<T> {
  for (let due = 0; ; ) {
    const step = search.next();
    if (step.done) return step.value;
    if (performance.now() < due) continue;
    await new Promise((resolve) => setTimeout(resolve));
    await resumed;
    due = performance.now() + LISTEN_MILLISECONDS;
  }
}
