import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rowAt } from "../../src/index.ts";
import { type Figure, median, timeCommand, timeNode } from "./measure.ts";

function timeCertify(settings: string, runs: number, target: string): Figure & { perByte: number } {
  const folder = mkdtempSync(join(tmpdir(), "queens-"));
  try {
    const file = join(folder, "certificate");
    const { measured, seconds } = timeCommand(`queens certify ${settings} -o ${file}`, runs);
    return {
      job: `\`queens certify ${settings}\``,
      measured,
      target,
      perByte: seconds / statSync(file).size,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function* figures(): AsyncGenerator<Figure> {
  const { seconds, mebibytes } = timeNode(["--eval", ""], 11);
  yield {
    job: "Node starting, for comparison",
    measured: `${seconds.toFixed(2)} s, ${mebibytes.toFixed(0)} MiB`,
  };
  yield timeCommand("queens-check certificates/window-12.msgpack", 11, "0.4 s");
  yield timeCommand("queens-check certificates/automaton.msgpack", 7, "1.5 s");
  yield timeCertify("--window 12", 11, "0.7 s");
  const forty = timeCertify("--window 40", 5, "2.5 s");
  yield forty;
  const longest = timeCertify("--window 200", 3, "20 s, 1536 MiB");
  yield longest;
  const ratio = (longest.perByte / forty.perByte).toFixed(2);
  yield { job: "Time per byte, window 200 over window 40", measured: ratio, target: "1" };
  yield timeCertify("automaton", 3, "20 s, 1024 MiB");
  yield timeCommand("queens bounds window-12", 7, "1 s");
  yield timeCommand("queens diff window-12 window-40", 5, "3 s", 1);
  yield timeCommand("queens sweep 4..20", 3, "8 s");
  yield timeCommand("queens pattern ULLLU", 5, "10 s");

  const times = Array.from({ length: 21 }, (_, i) => {
    const column = 10n ** 1000n + BigInt(i);
    const begun = performance.now();
    rowAt(column);
    return performance.now() - begun;
  });
  yield {
    job: "`rowAt(10n ** 1000n)`, once loaded",
    measured: `${median(times).toFixed(1)} ms`,
    target: "10 ms",
  };
}
