import { expect, test } from "vitest";
import { workplace } from "../support/docs.ts";
import answers from "./answers.json" with { type: "json" };
import { commandAnswer, commands } from "./questions.ts";

// JSON may gain fields, and text may gain lines.
test.each(commands)("%s answers as in release 16772ac", (command) => {
  const [now, released] = [commandAnswer(command, workplace()), answers[command]];
  now.lines &&= now.lines.filter((line) => released.lines.includes(line));
  expect(now).toMatchObject(released);
});
