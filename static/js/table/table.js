// A scorer's table: puts together the live page, the hands that wait, and the entry screen.
// With the key of a game begun on this phone after # in the address, it shows that game instead.

import "../page.js";
import { copy } from "../copy.js";
import { EntryDialog } from "../entry/dialog.js";
import { beginRematch, describeOwn, ownGame, unsentRematchOf } from "../offline/games.js";
import { linkOf, setLink, slotNamed, slotsAsText, slotsOf } from "../offline/outbox.js";
import { flush, homePath, startSending } from "../offline/sender.js";
import { ahead } from "./ahead.js";
import { CHOICES } from "./choices.js";
import { drawAhead, plainLabels } from "./drawing.js";
import { isStale, live, redraw, refresh, sayItNeedsTheServer } from "./live.js";
import { morph } from "./morph.js";
import { standings } from "./scores.js";

// A hand that is sent within this time is never shown as kept on the phone.
const SENT_WITHIN_MS = 1200;
// The page stays this long after a discard, so that a slip can be taken back.
const SECOND_THOUGHTS_MS = 8000;

let currentAt = 0;
let drawnAs;
let isPaintingTotals = false;

/** The game that is shown, or null. The page itself may be an empty frame. */
function shownGame() {
  const served = JSON.parse(live.served.querySelector("#game")?.textContent ?? "{}");
  const own = ownGame(location.hash.slice(1));
  if (own) return { ...describeOwn(own), labels: plainLabels(own.table), texts: served.texts };
  return served.id ? served : null;
}

const viewOf = (game) => ahead(game, game.isOwn ? 0 : currentAt);

const isUnsettled = ({ next, latest }) => next || (latest.yields && !latest.moved && Date.now() - latest.at < SECOND_THOUGHTS_MS);

function isSending(game) {
  const first = game && slotsOf(game.id).find(({ next }) => next);
  return Boolean(first) && !first.next.answer.refused;
}

/** The link may be a new one, which can deliver what an old one could not. */
function noteLink() {
  const { id, url } = JSON.parse(live.served.querySelector("#game")?.textContent ?? "{}");
  if (id) setLink(id, { uid: id, url, page: location.pathname });
}

const afterPaint = (act) => requestAnimationFrame(() => setTimeout(act));

/** The new totals are painted a frame before the rest, which takes a slow phone as long again. */
function saveTotalsFirst(save, finish) {
  isPaintingTotals = true;
  noteLink();
  save();
  const game = shownGame();
  if (!game.table.over) morph(document.getElementById("standings"), standings(game, viewOf(game).table));
  setTimeout(show, SENT_WITHIN_MS);
  afterPaint(() => {
    isPaintingTotals = false;
    finish();
    show();
    flush();
  });
}

const dialog = new EntryDialog(shownGame, viewOf, saveTotalsFirst);

const isSlow = ({ slots }) => slots.some(({ next }) => next && (isStale() || Date.now() - next.at >= SENT_WITHIN_MS || next.answer.refused));

live.drawOn = (page) => {
  const game = shownGame();
  const view = game && viewOf(game);
  if (game) drawAhead(page, game, view, isSlow(view));
};
live.isBusy = () => {
  const game = shownGame();
  // A game that was begun here only borrows the page, and must not go where that leads.
  return dialog.isOpen || (game && (game.isOwn || slotsOf(game.id).some(isUnsettled)));
};

/** Redraws if anything that shows has changed. */
function show() {
  if (isPaintingTotals) return;
  const game = shownGame();
  const view = game && viewOf(game);
  const answers = view?.slots.map(({ latest, next, saved }) => [latest.key, next?.answer.refused, next?.answer.blocked, saved?.version.answer]);
  const state = JSON.stringify([game?.id, answers, view?.rows.length, view && isSlow(view), game && ownGame(game.id)?.blocked, game?.isOwn && currentAt]);
  if (state === drawnAs) return;
  const hadQuestion = document.getElementById("refusal");
  drawnAs = state;
  redraw();
  if (!hadQuestion) document.getElementById("refusal")?.scrollIntoView({ block: "nearest" });
}

/** Once the server has all that it will take of a game that was begun here, its real page takes over. */
function handOver() {
  const game = shownGame();
  if (game?.isOwn && game.url && !dialog.isOpen && !isSending(game)) location.replace(linkOf(game.id).page);
}

/** A hand that was refused because the game was over is sent again once it is reopened. */
function retryIfReopened() {
  const game = shownGame();
  const slot = game && slotsOf(game.id).find(({ next }) => next);
  const { problems } = slot?.next.answer.refused ?? {};
  const wasOver = problems?.some(({ field, level }) => field === "hand" && level === "error");
  if (wasOver && !game.table.over) CHOICES.retry(slot);
}

const ACTS = {
  void: () => dialog.start("", "void"),
  adjust: () => dialog.start("", "adjust"),
  correct: (slot) => dialog.correct(slot),
  rename: (slot, game) => location.assign(`${homePath()}offline/new#${game.id}`),
  rematch(slot, game) {
    noteLink();
    const { follow } = live.served.dataset;
    if (!follow || game.isOwn || unsentRematchOf(game.id)) location.hash = beginRematch(game);
    else if (isStale() && !navigator.serviceWorker?.controller) sayItNeedsTheServer();
    else location.assign(follow);
  },
  play_on() {
    if (isStale()) return sayItNeedsTheServer();
    redraw(); // The form is the menu's, which may have been held without it until this tap.
    document.querySelector("form[action$='/reopen']").requestSubmit();
  },
  async copy(slot, game, side, button) {
    if (await copy(slotsAsText(slotsOf(game.id).filter(({ next, latest }) => next && latest.hand)))) button.textContent = game.texts.copied;
  },
  ...CHOICES,
};

addEventListener("click", (event) => {
  const control = event.target.closest("[data-out], [data-act]");
  if (!control) return;
  event.preventDefault();
  const { out, act, slot, side } = control.dataset;
  control.closest(".menu")?.removeAttribute("open");
  if (!act) return dialog.start(out);
  // Another tab may have dealt with this hand a moment ago.
  show();
  if (slot && !(control.isConnected && control.dataset.slot === slot)) return;
  ACTS[act](slot && slotNamed(slot), shownGame(), Number(side), control);
  flush();
});
addEventListener("outbox", show);
addEventListener("hashchange", show);
addEventListener("answered", () => isSending(shownGame()) || refresh());
addEventListener("updated", () => {
  retryIfReopened();
  dialog.followTheGame();
});
addEventListener("polled", ({ detail }) => {
  currentAt = detail || currentAt;
  show();
  if (detail === null) return;
  flush();
  handOver();
});

startSending();
if (linkOf(shownGame()?.id)) noteLink();
retryIfReopened();
show();
flush();
dialog.resume();
