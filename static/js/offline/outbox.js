// The hands that this phone has entered and the server has not yet confirmed.
//
// A hand is stored here before it is sent, and leaves only when it is saved or discarded. Hands go
// in order, each under a key of its own, so sending one again, even from two tabs, is harmless.
// A hand's `after` is the server's id for the hand before it, or the `name` of one that waited here.

import { newKey, send } from "../api.js";
import { outlivesPage, recall, remember } from "./storage.js";

const NAMES_KEPT = 200;

export class Outbox extends EventTarget {
  #sending;

  constructor(game, url) {
    super();
    this.store = `outbox:${game}`;
    this.url = url;
    addEventListener("storage", () => this.dispatchEvent(new Event("change")));
    addEventListener("beforeunload", (event) => {
      if (this.waiting.length && !outlivesPage(this.store)) event.preventDefault();
    });
  }

  /** `settled` pairs the name of each saved or discarded hand with the id that the next hand follows. */
  get #state() {
    return recall(this.store) ?? { waiting: [], settled: [], latest: null };
  }

  #change(changes) {
    remember(this.store, { ...this.#state, ...changes });
    this.dispatchEvent(new Event("change"));
  }

  get waiting() {
    return this.#state.waiting;
  }

  find(name) {
    return this.waiting.find((hand) => hand.name === name);
  }

  /** What a new hand follows. The page may be older than the last hand that was sent from it. */
  after(pageLastHand) {
    const { waiting, latest } = this.#state;
    return waiting.at(-1)?.name ?? latest?.id ?? pageLastHand;
  }

  /** Once the page is newer than the last save, trust its last hand, even after a restored backup. */
  pageWasCurrentAt(time) {
    if (this.#state.latest?.at <= time) this.#change({ latest: null });
  }

  /** The server's id for an `after`, once it is known. */
  idOf(after) {
    const pair = this.#state.settled.find(([name]) => name === after);
    return pair ? pair[1] : after;
  }

  /** Adds a hand at the end, or replaces the waiting hand that it `corrects`. Returns its name. */
  put(hand) {
    const name = this.find(hand.corrects)?.name;
    if (name) {
      this.retry(name, { ...hand, key: newKey() });
      return name;
    }
    const key = newKey();
    this.#change({ waiting: [...this.waiting, { ...hand, name: key, key }] });
    return key;
  }

  retry(name, changes = {}) {
    this.#amend(name, { ...changes, refusal: null });
  }

  /** Sends a refused hand as a new one. The other phone may have the later ones too, so they pause with the question `ask`. */
  append({ name, after, refusal }, ask) {
    if (refusal.rival && refusal.rival !== refusal.last) {
      for (const behind of this.waiting.slice(1)) this.#amend(behind.name, { refusal: { status: 409, problems: [{ message: ask }] } });
    }
    this.retry(name, { key: newKey(), after: "last" in refusal ? refusal.last : after, replaces: null });
  }

  /** Removes the last hand, which goes back to the entry screen. */
  takeBack(name) {
    this.#change({ waiting: this.waiting.filter((hand) => hand.name !== name) });
  }

  discard({ name, after, refusal }) {
    this.#settle(name, refusal.rival ?? this.idOf(after));
  }

  /** Sends until all are saved, one is refused, or the server does not answer. */
  flush() {
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #sendAll() {
    for (let hand; (hand = this.waiting[0]) && !hand.refusal; ) {
      const answer = await this.#send(hand);
      if (!answer) return;
      const { status, body } = answer;
      // The hand may have been corrected or discarded while it was on its way.
      if (this.find(hand.name)?.key !== hand.key) continue;
      if (status === 200) {
        this.#settle(hand.name, body.hand_id, { id: body.hand_id, at: Date.now() });
        this.dispatchEvent(new Event("saved"));
      } else {
        const conflict = status === 409 ? await this.#conflict(hand, body) : {};
        if (this.find(hand.name)?.key !== hand.key) continue;
        this.#amend(hand.name, { refusal: { status, problems: body.problems, ...conflict } });
      }
    }
  }

  #send({ key, hand, confirm, after, replaces, language }) {
    if (replaces) return send("PUT", `${this.url}/hands/${replaces.id}`, { key, hand, confirm, seen: replaces.seen }, language);
    return send("POST", `${this.url}/hands`, { key, hand, confirm, after: this.idOf(after) }, language);
  }

  /** What it takes to show both versions, and to act on the choice between them. */
  async #conflict({ hand, language }, { hand_id, theirs, sheet }) {
    const rival = theirs ? hand_id : null;
    const mine = await send("POST", `${this.url}/preview`, { hand, id: rival }, language);
    const last = sheet.hands.at(-1)?.id ?? null;
    return { rival, theirs, mine: mine?.body.summary, last, seen: sheet.revision, finished: sheet.finished };
  }

  #amend(name, changes) {
    this.#change({ waiting: this.waiting.map((hand) => (hand.name === name ? { ...hand, ...changes } : hand)) });
  }

  #settle(name, id, latest = this.#state.latest) {
    if (!this.find(name)) return;
    const settled = [[name, id], ...this.#state.settled].slice(0, NAMES_KEPT);
    this.#change({ waiting: this.waiting.filter((hand) => hand.name !== name), settled, latest });
  }
}
