// The hands that this phone has entered, and what the server has said of them.
//
// Each hand is a slot with one or more versions. A version is stored once, under its request's key,
// and never changed, so two tabs cannot overwrite each other and sending it again is harmless.
// Correcting, undoing or answering a question adds a version.
//
//   op:<key>      { format, key, slot, order, version, at, game, after, hand, … }
//                 `after` is a hand's id or an earlier slot. With no `hand`, the hand is taken back,
//                 and if it `yields`, whatever the server has is left as it is.
//   answer:<key>  { sent, saved, refused, blocked }
//   link:<game>   { uid, url, page }, where `game` is a uid or the key of a game begun on this phone

import { newKey } from "../api.js";
import { outlivesPage, recall, recallAll, remember } from "./storage.js";

export const FORMAT = 1;

export const announce = () => dispatchEvent(new Event("outbox"));

export const linkOf = (game) => recall(`link:${game}`);

export const uidOf = (game) => linkOf(game)?.uid ?? game;

export const setLink = (game, link) => remember(`link:${game}`, link);

export function setAnswer({ key }, answer) {
  remember(`answer:${key}`, answer);
  announce();
}

function summarise(versions) {
  const latest = versions.at(-1);
  let saved = null; // The version that the server has.
  for (const version of versions) {
    if (version.asNew) saved = null;
    if (version.answer.saved) saved = version.hand ? { ...version.answer.saved, version } : null;
  }
  // A version that may have arrived goes first, since the next one depends on whether it did.
  const inDoubt = versions.find(({ answer }) => answer.sent && !answer.saved && !answer.refused);
  // A hand that another phone has entered or changed too is not ours alone to take back.
  const isDone = latest.answer.saved || (!latest.hand && (!saved || saved.agreed || latest.answer.refused));
  const next = latest.yields ? null : (inDoubt ?? (isDone ? null : latest));
  const entered = versions.findLast(({ hand }) => hand) ?? latest;
  return { name: latest.slot, game: uidOf(latest.game), versions, latest, entered, saved, next };
}

/** In the order of play. A slot's `next` is the version to send, if it still has one. */
export function allSlots() {
  const bySlot = new Map();
  const ops = recallAll("op:").sort((one, other) => one.order - other.order || one.version - other.version || (one.key < other.key ? -1 : 1));
  for (const op of ops) bySlot.set(op.slot, [...(bySlot.get(op.slot) ?? []), { ...op, answer: recall(`answer:${op.key}`) ?? {} }]);
  return [...bySlot.values()].map(summarise);
}

export const slotsOf = (game) => allSlots().filter((slot) => slot.game === uidOf(game));

export const slotNamed = (name) => allSlots().find((slot) => slot.name === name);

export function store(op) {
  remember(`op:${op.key}`, { ...op, format: FORMAT, at: Date.now() });
  announce();
}

export function addHand(op) {
  const key = newKey();
  const order = Math.max(Date.now(), ...recallAll("op:").map((other) => other.order + 1));
  store({ ...op, key, slot: key, order, version: 0 });
  return key;
}

export function amend({ entered, latest }, changes) {
  const { answer, asNew, ...op } = entered;
  store({ ...op, ...changes, key: newKey(), version: latest.version + 1 });
}

/** The id of the hand that an `after` stands for. A hand that was given up passes the question on. */
export function idOf(after) {
  const slot = typeof after === "string" && slotNamed(after);
  if (!slot) return typeof after === "number" ? after : null;
  const lastSaved = slot.versions.findLast(({ answer }) => answer.saved);
  return lastSaved?.answer.saved.id ?? slot.latest.rival ?? idOf(slot.latest.after);
}

export const slotsAsText = (slots) => slots.map(({ entered }) => `${entered.title}: ${entered.cards}`).join("\n");

export const wouldBeLost = () => allSlots().some(({ next }) => next && !outlivesPage(`op:${next.key}`));
