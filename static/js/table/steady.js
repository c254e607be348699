// Keeps a live update from turning what a finger is about to tap into something else.

const REACTION_MS = 500;

let isMenuHeld = false;
let newLabels = [];
let labelledAt = 0;
let pressedAt = 0;

const labelsIn = (part, selector) => [...part.querySelectorAll(selector)].map(({ textContent }) => textContent);
const linesOf = (menu) => labelsIn(menu, "a, button").join();

/** Lines that come or go would move the others, so `fresh` keeps those of the menu that is open. */
export function holdOpenMenu(page, fresh) {
  const open = page.querySelector(".menu[open]");
  const next = fresh.querySelector(".menu");
  isMenuHeld = Boolean(open && next) && linesOf(open) !== linesOf(next);
  if (isMenuHeld) next.replaceWith(open.cloneNode(true));
}

/** A button that `change` brings, such as "Close the night" for "Call time", takes no tap at once. */
export function guardNewButtons(page, change) {
  const before = labelsIn(page, "form button");
  change();
  newLabels = labelsIn(page, "form button").filter((label) => !before.includes(label));
  labelledAt = Date.now();
}

// A click from the keyboard or from a script has no `detail`, and is no tap.
function stopIfTooSoon(event) {
  const isNew = newLabels.includes(event.target.closest("form button")?.textContent);
  if (!isNew || !event.detail || Math.abs(pressedAt - labelledAt) >= REACTION_MS) return;
  event.preventDefault();
  event.stopPropagation();
}

/** `redraw` is called when a menu that was held closes. */
export function keepSteady(page, redraw) {
  page.addEventListener("toggle", () => isMenuHeld && redraw(), true);
  page.addEventListener("pointerdown", () => (pressedAt = Date.now()), true);
  page.addEventListener("click", stopIfTooSoon, true);
}
