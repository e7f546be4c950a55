import { toAutomatonCertificate, toRuleCertificate } from "../certificate/automaton.ts";
import type { Kind } from "../certificate/formats.ts";
import type { OnSubject } from "../certificate/subject.ts";
import { confirm, type Proof } from "../certificate/verified.ts";
import { InputError } from "../errors.ts";
import { certificateLines } from "../logic/language/source.ts";
import { GREEDY, type Rule } from "../model/board/rule.ts";
import { parseRule } from "../model/board/rule-text.ts";
import { DEFAULT_WINDOW, layOutStart } from "../model/invariant/start.ts";
import type { OnProgress } from "../progress.ts";
import { construct } from "./invariant/construct.ts";
import { constantCertificate, DEFAULT_GRIDS } from "./n-queens-constant/certificate.ts";
import { solveRule } from "./rule/find.ts";
import { finish } from "./search.ts";
import { proveRule } from "./strongest.ts";
import { proveTheory } from "./theory/find.ts";
import { optionsOf } from "./theory/settings.ts";
import { findTiles } from "./tiles/find.ts";

export interface CertifyOptions {
  /** Unless given, "invariant"; but with a rule, "rule" where that reaches it and otherwise "tiles", and with a theory, "theory". */
  kind?: Kind;
  /** Rule and tiles: the rule's text, such as "wythoff leap 1,2 leap 2,1". */
  rule?: string;
  /** Theory: the text of its definitions and theorems. */
  theory?: string;
  /** Theory: a name such as "fibonacci" or "base-2", or the list of children as JSON. Chosen unless given. */
  numeration?: string;
  /** Theory: a certificate of a rule or a theory, whose automata are tried first. */
  guess?: Uint8Array;
  /** Tiles and theory: how many GiB the search may take. 1 unless given. */
  memory?: number;
  /** Theory: how long the search may take. 100 unless given. */
  seconds?: number;
  /** Invariant: the window length, 4 to 200. 12 unless given. */
  window?: number;
  /** Invariant: the start column, at most 600. The larger of 30 and twice the window unless given. */
  start?: number;
  /** N-queens constant: the grid of the lower bound, 1 to 16384. 2560 unless given. */
  lower?: number;
  /** N-queens constant: the grid of the upper bound, 3 to 5000. 1100 unless given. */
  upper?: number;
  onProgress?: OnProgress;
}

const SETTINGS: Record<Kind, (keyof CertifyOptions)[]> = {
  invariant: ["window", "start"],
  automaton: [],
  rule: ["rule"],
  tiles: ["rule", "memory"],
  theory: ["theory", "numeration", "guess", "memory", "seconds"],
  "n-queens-constant": ["lower", "upper"],
};

function ruleOf(kind: Kind, text?: string): Rule {
  if (text !== undefined) return parseRule(text);
  throw new InputError(`the kind ${kind} needs the setting "rule", such as "wythoff value 1"`);
}

function explore(kind: Kind, options: CertifyOptions, begin: OnSubject): Proof {
  const { window = DEFAULT_WINDOW, start, memory, theory, onProgress } = options;
  const { lower = DEFAULT_GRIDS.lower, upper = DEFAULT_GRIDS.upper } = options;
  switch (kind) {
    case "invariant":
      begin({ kind, window, start: layOutStart(window, start).position.n });
      return confirm(construct(window, start, onProgress), onProgress);
    case "automaton":
      begin({ kind });
      return finish(solveRule(GREEDY, toAutomatonCertificate, onProgress));
    case "rule":
    case "tiles": {
      const rule = ruleOf(kind, options.rule);
      if (!options.kind) return finish(proveRule(rule, memory, onProgress, begin));
      begin({ kind, rule });
      if (kind === "tiles") return finish(findTiles(rule, memory, onProgress));
      return finish(solveRule(rule, toRuleCertificate, onProgress));
    }
    case "theory":
      if (theory === undefined) {
        throw new InputError(
          'the kind theory needs the setting "theory", its definitions and theorems',
        );
      }
      begin({ kind, text: certificateLines(theory) });
      return proveTheory(theory, optionsOf(options));
    case "n-queens-constant":
      begin({ kind, lower: { n: lower }, upper: { n: upper } });
      return confirm(constantCertificate(lower, upper, onProgress), onProgress);
  }
}

function impliedKind({ rule, theory }: CertifyOptions): Kind {
  if (theory !== undefined) return "theory";
  return rule === undefined ? "invariant" : "rule";
}

/** Builds a certificate, and returns it only if the checker verifies it. */
export function prove(options: CertifyOptions, begin: OnSubject = () => {}): Proof {
  const { kind = impliedKind(options), onProgress, ...given } = options;
  if (!Object.hasOwn(SETTINGS, kind)) {
    throw new InputError(`there is no kind "${kind}"; choose ${Object.keys(SETTINGS).join(", ")}`);
  }
  // A rule without a kind may get tiles.
  const settings: string[] = SETTINGS[kind === "rule" && !options.kind ? "tiles" : kind];
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined && !settings.includes(name)) {
      throw new InputError(`a certificate of kind ${kind} has no setting "${name}"`);
    }
  }
  return explore(kind, options, begin);
}
