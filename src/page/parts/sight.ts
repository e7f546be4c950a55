// Scrolling, so that a reader sees what a control has done.

/** Keeps a thing from touching the edge of the screen or of a pinned line. */
const MARGIN = 8;

/** Scrolls down just far enough to show an element, or the first half screen of a tall one. */
export function reveal(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  const hidden = Math.min(bottom, top + innerHeight / 2) - innerHeight;
  if (hidden > 0) scrollBy(0, Math.ceil(hidden));
}

/** How much of one edge of the screen is taken by the line that an element's figure pins there. */
function covered(element: Element, edge: "top" | "bottom"): number {
  const line = element.closest("figure")?.querySelector<HTMLElement>(`.pinned-${edge}`);
  return line && getComputedStyle(line).position === "sticky" ? line.offsetHeight : 0;
}

/** Scrolls either way, just far enough to show a part of a picture clear of the pinned lines. */
export function keepInSight(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  const above = covered(element, "top") + MARGIN - top;
  const below = bottom + MARGIN + covered(element, "bottom") - innerHeight;
  if (below > 0) scrollBy(0, Math.ceil(below));
  else if (above > 0) scrollBy(0, -Math.ceil(above));
}
