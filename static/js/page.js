// What every page does: close its menu, ignore the second half of a double tap, renew a form that
// Back returns to, and open a tapped row.

import { namesStarting, outlivesPage, recall, remember } from "./offline/storage.js";

const DOUBLE_TAP_MS = 1000;
const SPOT_PX = 30;
const REPEATING_KEYS = ".pad, .stepper";

function closeMenus(except) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(except)) menu.open = false;
  }
}

addEventListener("click", (event) => closeMenus(event.target));
addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(null));
// A table shows another game when this changes.
addEventListener("hashchange", () => closeMenus(null));

// A second tap at the spot of the first is ignored for a second, even on the next page: it would
// repeat the first, or hit something that has only just appeared there.

let firstTap = recall("tap");
let isIgnored;

const controlOf = (target) => target.closest("a, button, label, summary");

function isSecondTap({ target, clientX, clientY }) {
  if (!firstTap) return false;
  const { x, y, at, tapped, repeats } = firstTap;
  if (Math.abs(Date.now() - at) >= DOUBLE_TAP_MS || Math.hypot(clientX - x, clientY - y) > SPOT_PX) return false;
  if (repeats && target.closest(REPEATING_KEYS)) return false;
  // If nothing has moved, only a tap on the same control is a double tap.
  const isUnchanged = tapped?.contains(document.elementFromPoint(x, y));
  return !isUnchanged || controlOf(target) === tapped;
}

// A click from the keyboard or from a script has no `detail`, and is no tap.
function stopIfIgnored(event) {
  if (!isIgnored || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", (event) => {
  isIgnored = isSecondTap(event);
}, true);
addEventListener("mousedown", stopIfIgnored, true);
addEventListener("click", stopIfIgnored, true);
addEventListener("click", ({ target, clientX: x, clientY: y, detail }) => {
  if (!detail) return;
  firstTap = { x, y, at: Date.now(), tapped: controlOf(target) ?? target, repeats: target.closest(REPEATING_KEYS) };
}, true);
addEventListener("pagehide", () => remember("tap", firstTap && { x: firstTap.x, y: firstTap.y, at: firstTap.at }));

// Enter can be pressed twice too.
let lastSent = -Infinity;
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - lastSent < DOUBLE_TAP_MS) event.preventDefault();
  else lastSent = event.timeStamp;
});

// Safari's Back shows a page as it was left, with a form key that may be used, so it gets a new one.
// But if no other page of ours was shown in between, the reply was lost. Then the key stays, so that
// sending again saves only once.
const thisPage = Math.random();
remember("page", thisPage);

function renewKeys() {
  for (const key of document.getElementsByName("key")) {
    key.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
    // Or the browser would put this key back over a new one from the server.
    key.autocomplete = "off";
  }
}

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  if (recall("page") !== thisPage || !outlivesPage("page")) renewKeys();
  remember("page", thisPage);
  firstTap = recall("tap");
  lastSent = -Infinity;
});

addEventListener("click", (event) => event.target.closest("[data-row-links] td")?.parentElement.querySelector("a").click());

// A club that is made from this phone takes its time zone.
document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; samesite=lax`;

// This module is sent inside other scripts, so its own address is not known.
const loadScript = (name) => import(new URL(`js/offline/${name}.js`, document.querySelector("link[rel=icon]").href));

if (["op:", "game:", "outbox:"].some((prefix) => namesStarting(prefix).length)) {
  // A scorer's table does its own sending.
  const isTable = document.querySelector("[data-polled] #game");
  loadScript("housekeeping").then(() => isTable || loadScript("background"));
}

if (isSecureContext) addEventListener("load", () => loadScript("device"));
