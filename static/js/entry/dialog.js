// Entering a hand from the table. It needs no server, and what is entered is kept as a draft until
// the outbox has it.

import { element } from "../dom.js";
import { addHand, amend, slotNamed, uidOf } from "../offline/outbox.js";
import { recall, remember } from "../offline/storage.js";
import { nextNumber } from "../rules/fold.js";
import { playingSides } from "../rules/seating.js";
import { afterFor } from "../table/ahead.js";
import { language, say } from "../text.js";
import { EntryForm } from "./form.js";
import { EntryScreen, gainsInWords } from "./screen.js";

/** What the form's rows depend on. */
const shapeOf = (rules, table) => JSON.stringify([rules.options, table.names, playingSides(table)]);

export class EntryDialog {
  #shown = null;

  /** `viewOf` gives a game with its waiting hands. `onSave` is given the two steps of saving one. */
  constructor(shownGame, viewOf, onSave) {
    Object.assign(this, { shownGame, viewOf, onSave });
  }

  get isOpen() {
    return this.#shown !== null;
  }

  /** The next hand's draft has a place of its own, so that nothing else that is entered empties it. */
  #store({ purpose, corrects } = {}, game = this.shownGame()) {
    return `draft:${uidOf(game.id)}${purpose || corrects ? ":other" : ""}`;
  }

  /** Where a new hand would go now. */
  #place(purpose) {
    const game = this.shownGame();
    const { table, rows } = this.viewOf(game);
    return { purpose, after: afterFor(game, rows, purpose), number: nextNumber(game.rules, table) };
  }

  /** Picks up where a reload, a locked phone or a closed tab left off. */
  resume() {
    const game = this.shownGame();
    const draft = game && [{ purpose: "other" }, {}].map((kind) => recall(this.#store(kind))).find((each) => each?.open);
    if (!draft || (draft.corrects ? !slotNamed(draft.corrects)?.next : this.viewOf(game).table.over)) return;
    if (draft.corrects) return void this.#open(draft);
    const place = this.#place(draft.purpose);
    const begunAs = draft.begunAs ?? draft.number;
    this.#open({ ...draft, ...place, begunAs: begunAs === place.number || draft.purpose ? null : begunAs });
  }

  /** `purpose` is "void" or "adjust", or nothing for a played hand. */
  start(out, purpose) {
    const place = this.#place(purpose);
    const draft = !purpose && recall(this.#store());
    const isSameHand = draft && (draft.fields.out ?? "") === out && draft.number === place.number;
    this.#open(isSameHand ? { ...draft, ...place } : { ...place, fields: { out } });
  }

  correct({ name, entered: { number, fields, purpose }, next }) {
    const screen = this.#open({ corrects: name, number, fields, purpose });
    if (next?.answer.refused?.status === 422) screen.refused(next.answer.refused.problems);
  }

  /** Someone may have joined or left, or a rule changed, while the hand is half entered. */
  followTheGame() {
    if (!this.#shown) return;
    const { dialog, entry, draft } = this.#shown;
    const game = this.shownGame();
    const table = game && this.#tableBefore(game, draft);
    if (!table || table.over || shapeOf(game.rules, table) === shapeOf(entry.rules, entry.table)) return;
    dialog.remove();
    this.#open({ ...draft, fields: entry.fields, open: true });
  }

  #tableBefore(game, { corrects }) {
    const { table, rows } = this.viewOf(game);
    return rows.find(({ slot }) => slot.name === corrects)?.before ?? table;
  }

  #save(game, entry, { corrects, after, number, purpose }, confirm) {
    const points = entry.scored?.[1].points;
    const summary = points && (gainsInWords(entry.table, points) || game.texts.no_points);
    const { hand, fields, readings, inWords } = entry;
    const op = { ...inWords, hand, fields, readings, points, summary, confirm, language: language() };
    const slot = corrects && slotNamed(corrects);
    if (slot) amend(slot, op);
    else addHand({ ...op, game: game.id, after, number, purpose });
  }

  #open(draft) {
    const game = this.shownGame();
    // A game that was begun here may get its uid while the hand is entered.
    const store = () => this.#store(draft, game);
    const table = this.#tableBefore(game, draft);
    const entry = new EntryForm({ ...game, table, isAhead: table !== game.table }, draft);
    const form = entry.element;
    const dialog = document.body.appendChild(element("dialog", { class: "whole-screen", "aria-labelledby": "entry-title" }, form));
    this.#shown = { dialog, entry, draft };
    if (draft.begunAs) entry.announce(say(game.texts.moved_on, { number: draft.begunAs }));
    // A slip onto another name leaves the earlier draft alone, until something new is entered.
    let isWorthKeeping = "open" in draft;
    const keep = () => isWorthKeeping && remember(store(), { ...draft, fields: entry.fields, open: dialog.open });

    const save = () => {
      this.#save(game, entry, draft, screen.verdict.confirming);
      isWorthKeeping = false;
      remember(store(), null);
      // Closing restyles the whole page, so that waits until the totals are painted.
      dialog.hidden = true;
    };
    const screen = new EntryScreen(entry, () => this.onSave(save, () => dialog.close()));
    dialog.addEventListener("close", () => {
      keep();
      dialog.remove();
      if (this.#shown?.dialog === dialog) this.#shown = null;
    });
    form.addEventListener("input", () => {
      isWorthKeeping = true;
      keep();
    });
    form.querySelector("[data-close]").addEventListener("click", (event) => {
      event.preventDefault();
      dialog.close();
    });
    dialog.showModal();
    screen.begin();
    keep();
    return screen;
  }
}
