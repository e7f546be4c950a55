import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { root } from "../support/run.ts";
import answers from "./answers.json" with { type: "json" };
import { callAnswer, calls } from "./questions.ts";

test.each(Object.keys(calls))("%s answers as in release 16772ac", (name) => {
  expect({ answer: callAnswer(name, library, root) }).toMatchObject({ answer: answers[name] });
});
