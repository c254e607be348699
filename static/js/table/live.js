// Keeps a page current: asks for it again each second, and is told 304 while nothing has changed.
// The window gets a `polled` event after each try, with the time at which the page was current (0
// if it is not, null with no answer), and `updated` when the server's page has changed.

import { morph } from "./morph.js";
import { guardNewButtons, holdOpenMenu, keepSteady } from "./steady.js";

const EVERY_MS = 1000;
const WHEN_QUIET_MS = 10_000;
const QUIET_AFTER_MS = 30 * 60_000;
const STALE_AFTER_MS = 3000;

const page = document.querySelector("[data-polled]");
const staleNotice = document.getElementById("stale");
const staleText = staleNotice.textContent;
const versionOf = (root) => root.querySelector("link[rel=stylesheet]").getAttribute("href");
const takesHands = (root) => Boolean(root.querySelector("#game"));
let changedAt = Date.now() - page.dataset.quiet * 1000;
let heardAt = Date.now();
let leaveFor = null;
let turn = 0;
let timer;

/** `served` is the page as the server last drew it. A scorer's table draws on it, and can be busy. */
export const live = { served: page.cloneNode(true), title: document.title, drawOn() {}, isBusy: () => false };

export const isStale = () => !staleNotice.hidden;

// Only a finished game has a picture, and a game can end while its page is open.
const loadSharing = () => document.getElementById("picture") && import("./share-result.js");

export function redraw() {
  const fresh = live.served.cloneNode(true);
  document.title = live.title;
  live.drawOn(fresh);
  holdOpenMenu(page, fresh);
  fresh.classList.toggle("cut-off", isStale());
  morph(page, fresh);
  loadSharing();
}

/** The page's new version, "same", "other" if it must be loaded anew, or null for no answer. */
async function ask() {
  try {
    const headers = { "If-None-Match": live.served.dataset.polled };
    const response = await fetch(location.href, { headers, signal: AbortSignal.timeout?.(STALE_AFTER_MS) });
    if (response.status === 304) return "same";
    if (!response.ok) return response.status === 404 ? "other" : null;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    // A hotel's sign-in page may answer in the app's place.
    if (!fresh.querySelector("link[href$='/every-page.css']")) return null;
    // A newer version's page would not fit the scripts that are running, nor one that has begun or ceased to take hands.
    const fits = fresh.querySelector("[data-polled]") && versionOf(fresh) === versionOf(document) && takesHands(fresh) === takesHands(page);
    return fits ? fresh : "other";
  } catch {
    return null;
  }
}

function update(fresh) {
  const followed = live.served.dataset.follow;
  Object.assign(live, { served: document.adoptNode(fresh.querySelector("[data-polled]")), title: fresh.title });
  if (live.served.dataset.follow !== followed) leaveFor = live.served.dataset.follow;
  changedAt = Date.now();
  dispatchEvent(new Event("updated"));
  guardNewButtons(page, redraw);
}

export async function refresh() {
  clearTimeout(timer);
  if (document.hidden) return;
  const mine = ++turn;
  const askedAt = Date.now();
  const answer = await ask();
  if (mine !== turn) return;
  if (answer) heardAt = Date.now();
  staleNotice.hidden = Date.now() - heardAt < STALE_AFTER_MS;
  if (!isStale()) staleNotice.lastChild.textContent = staleText;
  page.classList.toggle("cut-off", isStale());
  if (answer instanceof Document) update(answer);
  timer = setTimeout(refresh, Date.now() - changedAt > QUIET_AFTER_MS ? WHEN_QUIET_MS : EVERY_MS);
  dispatchEvent(new CustomEvent("polled", { detail: answer && (answer === "other" ? 0 : askedAt) }));
  if (!answer || live.isBusy() || document.querySelector(".picture") || !(answer === "other" || leaveFor)) return;
  clearTimeout(timer);
  if (answer === "other") location.reload();
  else location.assign(leaveFor);
}

export function sayItNeedsTheServer() {
  staleNotice.lastChild.textContent = staleNotice.dataset.needed;
  staleNotice.animate({ opacity: [1, 0.2, 1] }, 400);
}

// While the server is away, most links and buttons would only open the browser's error page.
page.addEventListener("click", (event) => {
  const control = event.target.closest("a, form button");
  const works = navigator.serviceWorker?.controller ? "[data-out], [data-act], [data-copied]" : "[data-out], [data-act]";
  if (!isStale() || !control || control.matches(works)) return;
  event.preventDefault();
  sayItNeedsTheServer();
});
document.documentElement.classList.toggle("has-copies", Boolean(navigator.serviceWorker));
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
keepSteady(page, redraw);
loadSharing();
timer = setTimeout(refresh, EVERY_MS);
