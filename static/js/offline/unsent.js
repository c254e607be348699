// Away from the table, lists what still waits in any game, so that none of it is forgotten.

import { copy } from "../copy.js";
import { element } from "../dom.js";
import { isolated } from "../text.js";
import { ownGames, storeGame } from "./games.js";
import { allSlots, amend, linkOf, slotsAsText, uidOf } from "./outbox.js";

const section = document.getElementById("unsent");
const texts = JSON.parse(section.dataset.texts);
let drawn;
let mostListed = 0;
let isLeaving = false;

/** Each game with something that waits, or that was discarded here and can still be brought back. */
function unsent() {
  const own = new Map(ownGames().filter(({ key }) => !linkOf(key)).map((game) => [game.key, game]));
  const slots = allSlots().filter(({ next, latest }) => (next && latest.hand) || latest.stranded);
  const ids = new Set([...slots.map(({ game }) => game), ...own.keys()]);
  return [...ids].map((id) => ({ id, game: own.get(id), slots: slots.filter((slot) => slot.game === uidOf(id)) }));
}

/** A rematch that only this phone knows is stuck if the game before it is. */
function blockage({ game, slots }, all) {
  const own = game?.blocked ?? slots.find(({ next }) => next)?.next.answer.blocked;
  const parent = game?.parent && all.find(({ id }) => id === uidOf(game.parent));
  return own ?? (parent && (blockage(parent, all) ?? (isDiscarded(parent) && { problems: [] })));
}

const isDiscarded = ({ game, slots }) => (game ? game.discarded : slots.every(({ next }) => !next));

function setDiscarded({ game, slots }, discarded) {
  for (const slot of slots) amend(slot, discarded ? { hand: null, yields: true, stranded: true } : {});
  if (game) storeGame({ ...game, discarded });
  if (!discarded) dispatchEvent(new Event("broughtback"));
}

function rowsOf(waiting, all) {
  const { id, game, slots } = waiting;
  const lines = slots.filter(({ next }) => next || isDiscarded(waiting)).map(({ entered }) => [entered.title, entered.cards]);
  if (game) lines.unshift([game.rules.title, game.table.names.map(isolated).join(", ")]);
  const text = ([title, cards]) => element("span", { class: "list-text" }, element("strong", {}, title), element("small", {}, cards));
  function withButton(line, label, discards) {
    const button = element("button", { class: "link" }, label);
    button.addEventListener("click", () => setDiscarded(waiting, discards));
    return element("li", { class: "held" }, text(line), button);
  }
  if (isDiscarded(waiting)) return withButton([texts.discarded, lines[0][0]], texts.bring_back, false);
  const href = game ? `${texts.table}#${id}` : linkOf(id)?.page;
  const rows = lines.map((line) => element("li", {}, element("a", { href }, text(line))));
  const blocked = blockage(waiting, all);
  return blocked ? [...rows, withButton(["", blocked.problems.map(({ message }) => message).join(" ")], texts.discard, true)] : rows;
}

/** What has been delivered leaves this list, and only the server can put it in the page's own. */
function reloadIfDelivered() {
  if (unsent().length < mostListed && "reloads" in section.dataset && !isLeaving) location.reload();
}

// A reload would cancel a tap's way to the next page.
addEventListener("beforeunload", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));

function show() {
  const all = unsent();
  const list = element("ul", { class: "list" }, all.flatMap((waiting) => rowsOf(waiting, all)));
  // The button under a finger must not be replaced by its like.
  const look = JSON.stringify([list.innerHTML, all.map(({ slots }) => slots.map(({ latest }) => latest.key))]);
  if (look !== drawn) section.querySelector("ul").replaceWith(list);
  drawn = look;
  section.hidden = !all.length;
  mostListed = Math.max(mostListed, all.length);
}

addEventListener("outbox", show);
addEventListener("flushed", reloadIfDelivered);
show();
section.querySelector(":scope > button").addEventListener("click", async ({ target }) => {
  if (await copy(slotsAsText(unsent().flatMap(({ slots }) => slots)))) target.textContent = texts.copied;
});
