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

/**
 * Scrolls either way, just far enough to show a part of a picture clear of the pinned lines. Its style
 * may ask for more room below.
 */
export function keepInSight(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  const above = covered(element, "top") + MARGIN - top;
  const room = Number.parseFloat(getComputedStyle(element).scrollMarginBottom);
  const below = bottom + MARGIN + room + covered(element, "bottom") - innerHeight;
  if (below > 0) scrollBy(0, Math.ceil(below));
  else if (above > 0) scrollBy(0, -Math.ceil(above));
}

/** Makes a change that may unpin a line. If the line was on screen, it stays where it was. */
export function keepingPlace(line: Element, change: () => void): void {
  const { top } = line.getBoundingClientRect();
  change();
  if (top >= 0 && top < innerHeight) scrollBy(0, line.getBoundingClientRect().top - top);
}
