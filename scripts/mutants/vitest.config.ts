// The tests of one part of scripts/mutants.ts. A mutant's run ends at its first failing test.
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Runs files in the order of their names. */
class ByName extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId));
  }
}

export default defineConfig({
  test: {
    include: JSON.parse(process.env.MUTANT_TESTS ?? "[]"),
    sequence: { sequencer: ByName },
    cache: false,
    // Stryker keeps the time, and tells a time-out from a failure.
    testTimeout: 0,
    hookTimeout: 0,
  },
});
