// Sends what waits, game by game and in order, from whichever page is open.

import { send } from "../api.js";
import { ownGame, storeGame, unsentGames } from "./games.js";
import { allSlots, announce, idOf, linkOf, setAnswer, setLink, uidOf, wouldBeLost } from "./outbox.js";
import { rename } from "./storage.js";

const AGAIN_MS = 2000;
// A deleted game can be restored, and a night reopened, so what is blocked is tried now and then.
const BLOCKED_AGAIN_MS = 10_000;

const blockedAt = new Map();
let sending = null;
let isAskedAgain = false;
let nextTry;

export const homePath = () => new URL(".", document.querySelector("link[rel=manifest]").href).pathname;

const mayTry = (key) => !(Date.now() - blockedAt.get(key) < BLOCKED_AGAIN_MS);

/** Where a version goes: in the place of a saved hand, or after one. */
function targetOf({ saved }, { replaces, after }) {
  if (replaces && !(saved?.seen > replaces.seen)) return replaces;
  return saved ? { id: saved.id, seen: saved.seen } : { after: idOf(after) };
}

async function request(url, { key, hand, confirm, language }, { id, seen, after }) {
  if (!id) return send("POST", `${url}/hands`, { key, hand, confirm, after }, language);
  if (!hand) return send("DELETE", `${url}/hands/${id}`, { key, seen }, language);
  return send("PUT", `${url}/hands/${id}`, { key, hand, confirm, seen }, language);
}

function answerFrom({ status, body }) {
  const { problems, hand_id: id, sheet, theirs, revision } = body;
  if (status === 200) {
    const points = body.hands.find((hand) => hand.id === id)?.points;
    return { saved: { id, revision, seen: body.saved_in ?? revision, agreed: body.agreed, points, at: Date.now() } };
  }
  if (status === 409) return { refused: { status, problems, theirs, rival: theirs ? id : null, last: sheet.hands.at(-1)?.id ?? null, seen: sheet.revision } };
  // Only these two say that the request was read, and was not saved.
  return status === 422 ? { refused: { status, problems } } : { blocked: { status, problems } };
}

/** Resolves to whether the server answered. */
async function sendHand(slot) {
  const op = slot.next;
  const { url } = linkOf(slot.game);
  // A request that is sent again must be the same request.
  const sent = op.answer.sent ?? targetOf(slot, op);
  if (!op.answer.sent) setAnswer(op, { sent });
  let answer = await request(url, op, sent);
  // What a correction of our own hand does to the game, such as reopening it, the table has shown.
  const isForeseen = ({ level, field }) => level === "warning" && !field;
  if (slot.saved && !op.replaces && answer?.status === 422 && answer.body.problems.every(isForeseen)) {
    answer = await request(url, { ...op, confirm: true }, sent);
  }
  if (!answer) return false;
  const outcome = answerFrom(answer);
  if (outcome.blocked) blockedAt.set(op.key, Date.now());
  setAnswer(op, { sent, ...outcome });
  if (!outcome.blocked) dispatchEvent(new Event("answered"));
  return true;
}

async function sendGame({ key, at, parent, request: setup }) {
  const url = parent ? `${linkOf(parent).url}/rematch` : `${homePath()}api/phone/games`;
  const answer = await send("POST", url, { key, at, ...setup });
  if (answer?.status === 200) {
    for (const game of [answer.body.uid, key]) setLink(game, answer.body);
    for (const kind of ["", ":other"]) rename(`draft:${key}${kind}`, `draft:${answer.body.uid}${kind}`);
    announce();
    // The game must still open if the connection goes again before its real page has been shown.
    navigator.serviceWorker?.controller?.postMessage(location.origin + answer.body.page);
  } else if (answer) {
    blockedAt.set(key, Date.now());
    if (ownGame(key)) storeGame({ ...ownGame(key), blocked: { status: answer.status, problems: answer.body.problems } });
  }
  return Boolean(answer);
}

/** [game, job] for all that could be sent now. A question holds up its game, and that game's rematch. */
function jobs() {
  const firsts = new Map(allSlots().filter(({ next }) => next).reverse().map((slot) => [slot.game, slot]));
  const hands = [...firsts.values()].filter(({ game, next }) => linkOf(game) && !next.answer.refused && mayTry(next.key));
  const games = unsentGames().filter(({ key, parent }) => mayTry(key) && (!parent || (linkOf(parent) && !firsts.has(uidOf(parent)))));
  return [...hands.map((slot) => [slot.game, () => sendHand(slot)]), ...games.map((game) => [game.key, () => sendGame(game)])];
}

async function sendAll() {
  const unanswered = new Set();
  for (let job; (job = jobs().find(([game]) => !unanswered.has(game))); ) {
    if (!(await job[1]())) unanswered.add(job[0]);
  }
}

/** The window gets a `flushed` event once all that could be sent has been. */
export function flush() {
  isAskedAgain = Boolean(sending);
  sending ??= sendAll().finally(() => {
    sending = null;
    clearTimeout(nextTry);
    const isMore = unsentGames().length || allSlots().some(({ next }) => next);
    if (isMore) nextTry = setTimeout(flush, isAskedAgain ? 0 : AGAIN_MS);
    dispatchEvent(new Event("flushed"));
  });
  return sending;
}

export function startSending() {
  addEventListener("online", flush);
  addEventListener("storage", () => {
    announce();
    // The tab that stored it sends it, unless that tab is closed first.
    clearTimeout(nextTry);
    nextTry = setTimeout(flush, AGAIN_MS);
  });
  addEventListener("beforeunload", (event) => wouldBeLost() && event.preventDefault());
  flush();
}
