import { test } from "vitest";
import { blocksOf, pages, runConsoleBlocks } from "./support/docs.ts";

const manual = pages.filter((page) => page !== "README.md" && blocksOf(page, "console").length > 0);

test.each(manual)("the commands in %s print what it shows", runConsoleBlocks);
