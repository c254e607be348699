// Keeps the phone's storage in today's format, and no larger than it need be.

import { ownGames } from "./games.js";
import { allSlots, linkOf, setAnswer, setLink, store, uidOf } from "./outbox.js";
import { namesStarting, outlivesPage, recall, remember } from "./storage.js";

// An old copy of a page may still need a saved hand, and a discarded one can be brought back.
const KEPT_MS = 7 * 24 * 60 * 60_000;

/** Version 0 kept all of a game's waiting hands under one name. Each keeps its request's key. */
function takeOverOldOutboxes() {
  for (const name of namesStarting("outbox:")) {
    const game = name.slice("outbox:".length);
    const { waiting = [], settled = [] } = recall(name) ?? {};
    const ids = new Map(settled);
    waiting.forEach(({ name: slot, page, refusal, after, ...hand }, order) => {
      if (recall(`op:${hand.key}`)) return;
      const { pathname } = new URL(page);
      if (!linkOf(game)) setLink(game, { uid: game, page: pathname, url: pathname.replace(/\/g\/[^/]+\/[^/]+$/, "/api$&") });
      // Any other refusal is given again by the server. This one was the phone's own question.
      if (refusal?.status === 409 && !("seen" in refusal)) setAnswer(hand, { refused: refusal });
      const op = { ...hand, game, slot, order, version: 0, after: ids.has(after) ? ids.get(after) : after };
      if (order === 0 && !refusal) setAnswer(op, { sent: op.replaces ?? { after: op.after } });
      store(op);
    });
    if (waiting.every(({ key }) => outlivesPage(`op:${key}`))) remember(name, null);
  }
}

function forgetWhatIsSettled() {
  const isOld = ({ at }) => Date.now() - at > KEPT_MS;
  const slots = allSlots();
  const games = ownGames();
  const unsettledGames = games.filter((game) => !isOld(game) || !(game.discarded || linkOf(game.key)));
  const inUse = new Set([
    ...slots.filter(({ next, latest }) => next || !isOld(latest)).map(({ game }) => game),
    ...unsettledGames.flatMap(({ key, parent }) => [uidOf(key), uidOf(parent)]),
  ]);
  for (const { key } of slots.filter(({ game }) => !inUse.has(game)).flatMap(({ versions }) => versions)) {
    remember(`op:${key}`, null);
    remember(`answer:${key}`, null);
  }
  for (const { key } of games.filter(({ key }) => !inUse.has(uidOf(key)))) remember(`game:${key}`, null);
  for (const name of namesStarting("link:")) {
    if (!inUse.has(recall(name)?.uid)) remember(name, null);
  }
}

takeOverOldOutboxes();
forgetWhatIsSettled();
// A tab of the first release may still be open.
addEventListener("storage", takeOverOldOutboxes);
