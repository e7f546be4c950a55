import { toAutomatonCertificate, toRuleCertificate } from "../certificate/automaton.ts";
import type { Kind } from "../certificate/formats.ts";
import { confirm, type Proof } from "../certificate/verified.ts";
import { InputError } from "../errors.ts";
import { GREEDY } from "../model/board/rule.ts";
import { parseRule } from "../model/board/rule-text.ts";
import { DEFAULT_WINDOW } from "../model/calculation/start.ts";
import type { OnProgress } from "../progress.ts";
import { construct } from "./invariant/construct.ts";
import { constantCertificate } from "./n-queens-constant/certificate.ts";
import { solveRule } from "./rule/find.ts";

export interface CertifyOptions {
  /** Unless given, "rule" if there is a rule and otherwise "invariant". */
  kind?: Kind;
  /** Rule: its text, such as "wythoff leap 1,2 leap 2,1". */
  rule?: string;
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

interface Explorer {
  settings: string[];
  prove(options: CertifyOptions): Proof;
}

const explorers: Record<Kind, Explorer> = {
  invariant: {
    settings: ["window", "start"],
    prove: ({ window = DEFAULT_WINDOW, start, onProgress }) =>
      confirm(construct(window, start, onProgress), onProgress),
  },
  automaton: {
    settings: [],
    prove: ({ onProgress }) =>
      solveRule(GREEDY, ({ layers }) => toAutomatonCertificate(layers[0]), onProgress),
  },
  rule: {
    settings: ["rule"],
    prove({ rule, onProgress }) {
      if (rule !== undefined) return solveRule(parseRule(rule), toRuleCertificate, onProgress);
      throw new InputError('the kind rule needs the setting "rule", such as "wythoff value 1"');
    },
  },
  "n-queens-constant": {
    settings: ["lower", "upper"],
    prove: ({ lower, upper, onProgress }) =>
      confirm(constantCertificate(lower, upper, onProgress), onProgress),
  },
};

/** Builds a certificate, and returns it only if the checker verifies it. */
export function prove(options: CertifyOptions): Proof {
  const {
    kind = options.rule === undefined ? "invariant" : "rule",
    onProgress,
    ...given
  } = options;
  if (!Object.hasOwn(explorers, kind)) {
    throw new InputError(`there is no kind "${kind}"; choose ${Object.keys(explorers).join(", ")}`);
  }
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined && !explorers[kind].settings.includes(name)) {
      throw new InputError(`a certificate of kind ${kind} has no setting "${name}"`);
    }
  }
  return explorers[kind].prove(options);
}
