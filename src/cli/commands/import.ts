import { IMPORT_FORMATS, type ImportOptions, importProof } from "../../exchange/import.ts";
import { readBytes } from "../files.ts";
import { about, choiceOption, countOption, jsonOption, type Subcommand } from "../options.ts";
import { showProgress } from "../output.ts";
import { type SaveOptions, saveOption, saveProof } from "../save.ts";

/** Room for the largest certificate's JSON, however deeply it is indented. */
const MAX_TEXT_MIB = 256;

async function run(file: string, options: ImportOptions & SaveOptions): Promise<void> {
  const text = await readBytes(file, MAX_TEXT_MIB);
  const { from, start } = options;
  await saveProof(options, (begin) =>
    about(file, () => importProof(text, { from, start, onProgress: showProgress }, begin)),
  );
}

export const command: Subcommand = {
  description: "make a verified certificate of its JSON, or of the paper's graph file",
  arguments: { "<FILE>": "the text to read, or - for standard input" },
  options: [
    choiceOption("--from <FORMAT>", "its format", IMPORT_FORMATS).makeOptionMandatory(),
    countOption(
      "--start <N>",
      "history: the start column (default: 30, or twice the window if larger)",
    ),
    saveOption,
    jsonOption,
  ],
  examples: ["queens import history.json --from history -o imported.msgpack"],
  run,
};
