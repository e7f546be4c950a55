import type { Verdict } from "../../../checker/index.ts";
import type { Kind } from "../../certificate/formats.ts";
import { type Child, code, html, tag, terms } from "../parts/dom.ts";
import { counted, grouped, typeset } from "../parts/format.ts";
import type { Judgement } from "../workers/jobs.ts";
import { aboutKind, commonObligations, obligationsOf } from "./obligations.ts";
import { setStatement } from "./statement.ts";

const SIGNS = { passed: "✓", failed: "✗", undecided: "·" };

function obligationList(kind?: string, verdict?: Verdict): HTMLElement {
  const glosses = { ...commonObligations, ...obligationsOf[kind as Kind] };
  const failure = verdict?.verdict === "rejected" ? verdict.failure : undefined;
  const names = new Set([...Object.keys(glosses), ...(verdict?.obligations ?? [])]);
  const items = [...names].map((name) => {
    const passed = verdict?.obligations.includes(name) ? "passed" : "undecided";
    const outcome = name === failure?.obligation ? "failed" : passed;
    return html(
      "li",
      { class: outcome, "data-obligation": name },
      html("span", { class: "sign", role: "img", "aria-label": outcome }, SIGNS[outcome]),
      code(name),
      html("span", {}, glosses[name]),
    );
  });
  return html("ul", { class: "obligations", "aria-label": "Obligations" }, items);
}

function proved(verdict: Extract<Verdict, { verdict: "verified" }>): Child {
  const facts = Object.entries(verdict.facts).map(([name, value]): [Child, Child] => [
    name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
    typeof value === "number" ? grouped(value) : typeset(value),
  ]);
  return [
    html("h3", {}, "What is proved ", tag("certified")),
    html("p", { class: "statement" }, setStatement(verdict.statement)),
    html("h3", {}, "What is taken on trust"),
    verdict.trusted.map((text) => html("p", { class: "trusted" }, text)),
    terms("facts", facts),
  ];
}

function refused({ verdict, failure }: Exclude<Verdict, { verdict: "verified" }>): Child {
  const heading = verdict === "rejected" ? "Caught by " : "Not judged either way: ";
  return [
    html("h3", {}, heading, code(failure.obligation)),
    html("p", { class: "failure" }, failure.message),
    html(
      "p",
      { class: "trusted" },
      verdict === "rejected"
        ? "This file is not a proof. The checker stops at the first fault, and leaves the dotted obligations undecided."
        : "The checker makes no claim about this file.",
    ),
  ];
}

/** The card of a file. Without a judgement it names the file and claims nothing. */
export function verdictCard(name: string, kind?: string, judgement?: Judgement): HTMLElement {
  const { verdict, file, change } = judgement ?? {};
  const word = verdict?.verdict ?? "unchecked";
  const banner = html(
    "p",
    { class: "banner" },
    html("strong", {}, verdict ? word.toUpperCase() : "No verdict yet"),
    " ",
    html("bdi", {}, name),
    file && html("span", {}, ` ${counted(file.size, "byte")}`),
  );
  const outcome = verdict && (verdict.verdict === "verified" ? proved(verdict) : refused(verdict));
  return html(
    "div",
    { class: `card ${word}` },
    banner,
    html("p", { class: "about" }, aboutKind[(verdict?.kind ?? kind) as Kind]),
    html("p", { class: "sum" }, file && ["SHA-256 ", code(file.sha256)]),
    html(
      "div",
      { class: "pair" },
      obligationList(verdict?.kind ?? kind, verdict),
      html(
        "div",
        {},
        change && [
          html("h3", {}, "The damage"),
          html("p", {}, change, word === "verified" && " What is left is still a proof."),
        ],
        outcome,
      ),
    ),
  );
}
