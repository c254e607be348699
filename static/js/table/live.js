// Keeps a page current: asks for it again each second, and is told 304 while nothing has changed.
// The window gets a `polled` event after each try, with the time at which the page was current (0
// if unknown), and `updated` when the page has changed.

import { morph } from "./morph.js";

const EVERY_MS = 1000;
const WHEN_QUIET_MS = 10_000;
const QUIET_AFTER_MS = 30 * 60_000;
const STALE_AFTER_MS = 3000;

const page = document.querySelector("[data-live]");
const staleNotice = document.getElementById("stale");
let changedAt = Date.now() - page.dataset.quiet * 1000;
let heardAt = Date.now();
let leaveFor = null;
let turn = 0;
let timer;

export const isStale = () => !staleNotice.hidden;

/** The page's new version, "same", "gone", or null for no answer. */
async function ask() {
  try {
    const headers = { "If-None-Match": page.dataset.live };
    const response = await fetch(location.href, { headers, signal: AbortSignal.timeout?.(STALE_AFTER_MS) });
    if (response.status === 304) return "same";
    if (!response.headers.has("ETag")) return response.status === 404 ? "gone" : null;
    const fresh = new DOMParser().parseFromString(await response.clone().text(), "text/html");
    return fresh.querySelector("[data-live]") ? { fresh, response } : "gone";
  } catch {
    return null;
  }
}

function update({ fresh, response }) {
  const followed = page.dataset.follow;
  document.title = fresh.title;
  morph(page, fresh.querySelector("[data-live]"));
  if (page.dataset.follow !== followed) leaveFor = page.dataset.follow;
  changedAt = Date.now();
  dispatchEvent(new CustomEvent("updated", { detail: response }));
}

export async function refresh() {
  clearTimeout(timer);
  if (document.hidden) return;
  const mine = ++turn;
  const askedAt = Date.now();
  const answer = await ask();
  if (mine !== turn) return;
  if (answer === "gone") leaveFor = location.href;
  if (answer) heardAt = Date.now();
  if (answer?.fresh) update(answer);
  staleNotice.hidden = Date.now() - heardAt < STALE_AFTER_MS;
  page.classList.toggle("cut-off", isStale());
  timer = setTimeout(refresh, Date.now() - changedAt > QUIET_AFTER_MS ? WHEN_QUIET_MS : EVERY_MS);
  dispatchEvent(new CustomEvent("polled", { detail: answer && answer !== "gone" ? askedAt : 0 }));
  if (leaveFor && !document.querySelector("dialog[open], #waiting:not([hidden])")) {
    clearTimeout(timer);
    location.assign(leaveFor);
  }
}

// While the server is away, links and buttons do nothing: they would only open the browser's error page.
page.addEventListener("click", (event) => {
  if (!isStale() || !event.target.closest("a:not([data-out]), form button")) return;
  event.preventDefault();
  staleNotice.animate({ opacity: [1, 0.2, 1] }, 400);
});
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
timer = setTimeout(refresh, EVERY_MS);
