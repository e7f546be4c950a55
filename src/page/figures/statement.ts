import { type Child, html, letter } from "../parts/dom.ts";

const SIGNS: [RegExp, string][] = [
  [/<=/g, "≤"],
  [/>=/g, "≥"],
  [/(?<=\bn) phi\b|\bphi\b/g, "φ"],
  [/\balpha\b/g, "α"],
  [/(?:(?<=\d) )?sqrt 5/g, "√5"],
  [/ x /g, " × "],
  [/(?<![a-z])-/g, "−"],
  [/ ([−+×<≤≥=]) /g, "\u00a0$1\u00a0"],
  // A line may break before a long decimal, but not after a slash.
  [/\u00a0(?=\d\.\d)/g, " "],
  [/\/|\|(?! )/g, "$&\u2060"],
  [/(Lemma|Theorem) /g, "$1\u00a0"],
];

/** A statement of the checker or the library, word for word, with the signs and italics that a terminal lacks. */
export function setStatement(statement: string): Child {
  const text = SIGNS.reduce((set, [plain, sign]) => set.replace(plain, sign), statement);
  return text.split(/(\^−?[a-zα]|\b[cdejkmnqrwzDR](?:_[a-z])?(?![a-z]))/).map((part, i) => {
    if (i % 2 === 0) return part;
    if (part[0] === "^") return html("sup", {}, part.slice(1));
    return letter(part[0], part[2] && letter(part[2]));
  });
}
