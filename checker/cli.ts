#!/usr/bin/env node
// The command `queens-check`. Its work is in command/; this file sees that a bug is no verdict.

process.on("uncaughtException", (error) => {
  console.error("queens-check: a bug, not a verdict:", error);
  process.exit(3);
});

// The status is that of a bug until main has returned another. All else is loaded only now, so that
// a broken installation is not taken for a rejection.
process.exitCode = 3;
import("./command/main.ts").then(({ main }) => process.exit(main(process.argv.slice(2))));
