import { defineConfig } from "vitest/config";

const slow = "test/**/*.slow.test.ts";
// Only these need Lean.
const lean = "test/lean/**/*.test.ts";

// Time-outs only catch hangs. Speed is the benchmark's business.
export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [slow, lean] },
      },
      { extends: true, test: { name: "slow", include: [slow], testTimeout: 900_000 } },
      { extends: true, test: { name: "lean", include: [lean], testTimeout: 900_000 } },
    ],
  },
});
