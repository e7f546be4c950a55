import { check } from "../../../checker/index.ts";
import { toAutomatonCertificate } from "../../certificate/automaton.ts";
import { encode } from "../../certificate/encode.ts";
import type { Proof } from "../../certificate/verified.ts";
import { ConstructionError } from "../../errors.ts";
import { MAX_BOARD_COLUMNS } from "../../model/board/board.ts";
import type { OnProgress } from "../../progress.ts";
import { guessAutomaton, Sample } from "./guess.ts";

/** Guesses from twice as many columns each time, until the checker verifies a guess. */
export function findAutomaton(onProgress?: OnProgress): Proof {
  const sample = new Sample();
  for (let columns = 1024; columns <= MAX_BOARD_COLUMNS; columns *= 2) {
    sample.extendTo(columns, onProgress);
    const automaton = guessAutomaton(sample.bytes);
    if (!automaton) continue;
    const bytes = encode(toAutomatonCertificate(automaton));
    const verdict = check(bytes, { onProgress });
    if (verdict.verdict === "verified") return { bytes, verdict };
  }
  throw new ConstructionError(
    `the checker verified no automaton guessed from up to ${sample.bytes.length} columns`,
  );
}
