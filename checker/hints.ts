// Guesses at what went wrong and what to do, made once a file has failed. No verdict rests on them.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the patterns match binary files.
import type { Failure } from "./verdict.ts";

/** How a file begins, read as Latin-1, and what to say of it. The first match counts. */
const beginnings: [RegExp, string][] = [
  [/^$/, "the file is empty: see whether the step that writes or fetches it failed"],
  [/^version https:\/\/git-lfs/, "this looks like a Git LFS pointer: run `git lfs pull`"],
  [/^\x1f\x8b/, "this looks like gzip: unpack it with `gunzip`"],
  [/^(PK\x03\x04|\xfd7zXZ|BZh|\(\xb5\/\xfd|.{257}ustar)/s, "this looks like an archive: unpack it"],
  [
    /^(\xff\xfe|\xef\xbf\xbd|\xc2\x88)/,
    "this looks like a file that was converted as text, as by PowerShell's >: copy it as binary",
  ],
  [
    /^(\xef\xbb\xbf)?\s*</,
    "this looks like HTML or XML, such as an error page: fetch the raw file, with `curl --fail -L`",
  ],
  [
    /^(\xef\xbb\xbf)?\s*\{\s*"memory"/,
    "this looks like the paper's graph file: convert it with `queens import FILE --from history`",
  ],
  [
    /^(\xef\xbb\xbf)?\s*[[{]/,
    "this looks like JSON: if it is a certificate, convert it with `queens import FILE --from json`",
  ],
  [/^[\s!-~]{8}/, "this looks like text, and a certificate is binary: open it to see what it says"],
  [
    /^(\xd4r.|\xde\0)..format/s,
    "this looks like msgpackr's work: give it { useRecords: false, variableMapSize: true }",
  ],
];

/** Never throws, so that a fault here cannot cost a verdict. */
export function hintOn(file: Uint8Array, failure: Failure): string | undefined {
  try {
    return guess(new Uint8Array(file.buffer, file.byteOffset, file.byteLength), failure);
  } catch {
    return undefined;
  }
}

function guess(bytes: Uint8Array, { obligation, message, window }: Failure): string | undefined {
  if (window)
    return "that window was moved to be tested: `queens inspect FILE` names its real column";
  if (obligation !== "encoding") return undefined;
  const head = String.fromCharCode(...bytes.subarray(0, 512));
  const known = beginnings.find(([pattern]) => pattern.test(head));
  if (known) return known[1];
  if (hasOnlyCrlf(bytes.subarray(0, 2 ** 20))) {
    return (
      "its line endings look changed to CRLF, as git does to text: " +
      "put `*.msgpack binary` in .gitattributes, and check the file out again"
    );
  }
  if (message.endsWith("ends early")) return "the file looks cut short: fetch or write it again";
  return (
    "if your own program wrote this, see docs/reference/format.md for its library's options, " +
    "or write JSON and convert it with `queens import FILE --from json`"
  );
}

/** Whether there is a line feed, and a carriage return before each. */
function hasOnlyCrlf(bytes: Uint8Array): boolean {
  return bytes.includes(0x0a) && bytes.every((byte, i) => byte !== 0x0a || bytes[i - 1] === 0x0d);
}
