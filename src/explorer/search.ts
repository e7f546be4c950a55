/**
 * Long work that yields wherever it can be left and taken up again. The page needs that for a pause:
 * a worker hears no message, and cannot wait, inside a function that is still running.
 */
export type Search<T> = Generator<void, T, void>;

/** Runs a search to its end. */
export function finish<T>(search: Search<T>): T {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
