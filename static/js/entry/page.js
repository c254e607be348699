// The entry screen as a page of its own, mostly for correcting a hand. What is entered is kept as
// a draft until the server has it.

import { send } from "../api.js";
import { element } from "../dom.js";
import { recall, remember } from "../offline/storage.js";
import { EntryForm } from "./form.js";
import { EntryScreen } from "./screen.js";

const { fields, problems, number, present, hand_id: handId, ...game } = JSON.parse(document.getElementById("game").textContent);
const plain = document.getElementById("plain");
const store = `draft:${location.pathname}`;

const discardDraft = () => remember(store, null);

const valuesIn = (form) => JSON.stringify([...new FormData(form)]);

/** On a slow line, the plain form can be in use before this script arrives. */
function isInUse(form) {
  const asServed = form.cloneNode(true);
  asServed.reset();
  return form.contains(document.activeElement) || valuesIn(form) !== valuesIn(asServed);
}

function request(entry, confirm) {
  const { key, after, seen } = entry.fields;
  const body = { key, hand: entry.hand, confirm };
  if (handId) return send("PUT", `${game.url}/hands/${handId}`, { ...body, seen: Number(seen) });
  return send("POST", `${game.url}/hands`, { ...body, after: Number(after) || null });
}

function offerToStartAgain(entry) {
  const again = element("button", { type: "button", class: "link" }, game.texts.start_again);
  again.addEventListener("click", () => {
    discardDraft();
    location.replace(location.href);
  });
  entry.announce(`${game.texts.unsaved} `, again);
}

function replacePlainForm() {
  const draft = recall(store);
  const entry = new EntryForm(game, { number, present, handId, fields: { ...fields, ...draft } });
  const form = entry.element;

  async function save() {
    const answer = await request(entry, screen.verdict.confirming);
    if (!answer) return screen.refused([{ level: "error", message: game.texts.unreachable }]);
    if (![200, 409].includes(answer.status)) return screen.refused(answer.body.problems);
    discardDraft();
    // Sent as a plain form, a conflict comes back as the page that shows both versions.
    if (answer.status === 409) form.submit();
    else location.assign(form.querySelector("[data-close]").href);
  }

  Object.assign(form, { method: "post", action: plain.action });
  form.append(...["key", "after", "seen"].map((name) => element("input", { type: "hidden", name, value: entry.fields[name] })));
  // The frame's parts are needed later too.
  document.querySelector(".screen").replaceWith(element("main", {}, form), document.getElementById("entry"));
  if (draft) offerToStartAgain(entry);

  const screen = new EntryScreen(entry, save);
  form.addEventListener("input", () => remember(store, entry.fields));
  screen.begin();
  if (problems.length) screen.refused(problems);
}

// Changing forms in mid-word would send the next keys to another player's row.
if (isInUse(plain)) plain.addEventListener("submit", discardDraft);
else replacePlainForm();
document.querySelector("[data-close]").addEventListener("click", discardDraft);
// Safari's Back would show the form still saving, with the hand as it was before.
addEventListener("pageshow", ({ persisted }) => persisted && location.replace(location.href));
