// Play again, when the server does not answer. If the request did arrive, the two become one game.

import { beginGame, unsentRematchOf } from "./games.js";
import { setLink } from "./outbox.js";

const PATIENCE_MS = 4000;
const form = document.getElementById("again");

/** The address of a table on this phone: the last of the rematches that wait here, or a new one. */
function beginHere() {
  const { link, table, game } = JSON.parse(form.querySelector("script").textContent);
  setLink(link.uid, link);
  let key = unsentRematchOf(link.uid)?.key ?? beginGame(game);
  while (unsentRematchOf(key)) key = unsentRematchOf(key).key;
  return `${table}#${key}`;
}

form.addEventListener("submit", async (event) => {
  // Only the service worker can show a table with no server.
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const isWaiting = unsentRematchOf(form.dataset.game);
  const answer = isWaiting ? null : await fetch(form.action, { method: "POST", signal: AbortSignal.timeout?.(PATIENCE_MS) }).catch(() => null);
  form.ariaBusy = null;
  if (!answer || answer.status >= 500) location.assign(beginHere());
  else if (answer.ok) location.assign(answer.url);
  else form.submit(); // To show why it was refused.
});
