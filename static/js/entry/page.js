// The entry screen as a page of its own, mostly for correcting a hand. What is entered is kept as
// a draft until the server has it.

import { send } from "../api.js";
import { fieldsOf, fill, handOf } from "./hand.js";
import { EntryScreen } from "./screen.js";
import { recall, remember } from "../offline/storage.js";

const form = document.getElementById("hand");
const { url, handId } = form.dataset;
const close = form.querySelector("[data-close]");
const store = `draft:${location.pathname}`;

function request() {
  const { key, after, seen } = fieldsOf(form);
  const body = { key, hand: handOf(form), confirm: screen.verdict.confirming };
  if (handId) return send("PUT", `${url}/hands/${handId}`, { ...body, seen: Number(seen) });
  return send("POST", `${url}/hands`, { ...body, after: Number(after) || null });
}

async function save() {
  const answer = await request();
  if (!answer) return screen.refused([{ level: "error", message: screen.verdict.texts.unreachable }]);
  if (![200, 409].includes(answer.status)) return screen.refused(answer.body.problems);
  remember(store, null);
  // Sent as a plain form, a conflict comes back as the page that shows both versions.
  if (answer.status === 409) form.submit();
  else location.assign(close.href);
}

fill(form, recall(store) ?? {});
const screen = new EntryScreen(form, save);
form.addEventListener("input", () => remember(store, fieldsOf(form)));
close.addEventListener("click", () => remember(store, null));
// Safari's Back would show the screen still saving, with the hand as it was before.
addEventListener("pageshow", ({ persisted }) => persisted && location.replace(location.href));
screen.begin();
