// `npm run prove:value-1`: the theorem on value 1 of the greedy game, from nothing but its rule.
import { proveByTiles } from "./tiles/prove.ts";

const claim = {
  rule: "greedy value 1",
  sha256: "e48bebbeb3d549d70a4028d6bda9fbdd56292fd045595499590c19675bbffb26",
  memory: 7,
};

if (process.argv.length > 2) {
  console.error("prove:value-1 takes no arguments.");
  process.exitCode = 2;
} else {
  process.exitCode = proveByTiles(claim, "value-1.msgpack");
}
