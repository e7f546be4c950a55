// The largest job, once. It runs only when asked for by name.
import type { Figure } from "./measure.ts";
import { timeTiles } from "./tiles.ts";

export { headings } from "./tiles.ts";

export async function* figures(): AsyncGenerator<Figure> {
  yield timeTiles("greedy value 1", 7, 1);
}
