import type { Embedded } from "../certificate/embedded.ts";
import { boardFigure } from "./figures/board.ts";
import { calculationFigure } from "./figures/calculation.ts";
import { chainFigure } from "./figures/chain.ts";
import { constructionFigure } from "./figures/construction.ts";
import { cornerPicture } from "./figures/corner.ts";
import { distanceFigure } from "./figures/distance.ts";
import { gameFigure } from "./figures/game.ts";
import { historyFigure } from "./figures/history.ts";
import { ownGameFigure } from "./figures/own-game.ts";
import { RuleFigure } from "./figures/rule.ts";
import { verdictFigure } from "./figures/verdict.ts";
import { windowsFigure } from "./figures/windows.ts";
import { byId, nearScreen } from "./parts/dom.ts";
import { holdPlace } from "./parts/place.ts";
import { watchPresses } from "./parts/sight.ts";
import { rested } from "./workers/task.ts";

const certificates: Embedded[] = JSON.parse(byId("certificates").textContent);
const [invariant, automaton] = ["invariant", "automaton"].map(
  (wanted) => certificates.find(({ kind }) => kind === wanted) as Embedded,
);
const slots = { ".window-length": invariant.window, ".start-column": invariant.start };
for (const [selector, value] of Object.entries(slots)) {
  for (const slot of document.querySelectorAll(selector)) slot.textContent = String(value);
}

const rules = new RuleFigure(certificates);

/** Each starts the figure of its name. */
const figures: Record<string, () => void> = {
  board: boardFigure,
  distance: () => distanceFigure(invariant, automaton),
  calculation: () => calculationFigure(invariant),
  history: () => historyFigure(invariant, certificates),
  construction: constructionFigure,
  chain: () => chainFigure(automaton),
  game: gameFigure,
  rule: () => rules.start(),
};

// The sections start one after another, so that the verdict has the machine to itself, but none
// keeps a reader waiting who has scrolled to it.
const [first] = certificates;
if (first.rule === undefined) byId("own-figure").remove();
else ownGameFigure(first, first.rule);
verdictFigure(certificates, rules);
const drawn = [...document.querySelectorAll<HTMLElement>("#own-figure, #verdict-figure")].map(
  rested,
);
for (const [name, start] of Object.entries(figures)) {
  const figure = byId(`${name}-figure`);
  const due = Promise.race([drawn.at(-1), nearScreen(figure.closest("section") ?? figure)]);
  drawn.push(due.then(start).then(() => rested(figure)));
}
holdPlace(Promise.all(drawn));
watchPresses();
cornerPicture();
// This one is long work, which only a reader's interest starts.
nearScreen(byId("windows-figure")).then(windowsFigure);
