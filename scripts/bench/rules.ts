// From a rule to its certificate, with the checker's run, or to giving up.
import { type Figure, timeCommand } from "./measure.ts";

export async function* figures(): AsyncGenerator<Figure> {
  yield timeCommand("queens certify automaton", 5);
  yield timeCommand('queens certify --rule "wythoff leap 1,2 leap 2,1"', 7);
  yield timeCommand('queens certify --rule "wythoff value 2"', 1);
  const { job, measured } = timeCommand('queens certify rule --rule "wythoff value 3"', 1, 1);
  yield { job: `${job}, which gives up`, measured };
}
