// Entering a hand from the table. The screen is already in the page, so it needs no server, and
// what is entered is kept as a draft until the outbox has it.

import { isStale, refresh } from "../table/live.js";
import { recall, remember } from "../offline/storage.js";
import { element } from "../dom.js";
import { nextNumber } from "../rules/fold.js";
import { EntryForm } from "./form.js";
import { EntryScreen } from "./screen.js";

// How long Save waits to hear of a problem before the hand is shown as waiting instead.
const PATIENCE_MS = 1500;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const describedGame = () => JSON.parse(document.getElementById("game").textContent);

export class EntryDialog {
  constructor(game, outbox) {
    this.store = `draft:${game}`;
    this.outbox = outbox;
  }

  /** Picks up where a reload, a locked phone or a closed tab left off. */
  resume() {
    const draft = recall(this.store);
    if (draft?.open && !describedGame().table.over) this.#open(draft);
  }

  start(out) {
    const { rules, table, last_hand } = describedGame();
    const after = this.outbox.after(last_hand);
    const draft = recall(this.store);
    const isSameHand = draft && (draft.fields.out ?? "") === out && this.outbox.idOf(draft.after) === this.outbox.idOf(after);
    const ahead = this.outbox.waiting.length;
    this.#open(isSameHand ? draft : { after, number: nextNumber(rules, table) + ahead, fields: { out } });
  }

  correct({ name, after, number, fields, refusal }) {
    const screen = this.#open({ corrects: name, after, number, fields });
    if (refusal?.status === 422) screen.refused(refusal.problems);
  }

  #open(draft) {
    const entry = new EntryForm(describedGame(), draft);
    const form = entry.element;
    const dialog = document.body.appendChild(element("dialog", { class: "whole-screen", "aria-labelledby": "entry-title" }, form));
    // A slip onto another name leaves the earlier draft alone, until something new is entered.
    let worthKeeping = "open" in draft;
    const keep = () => worthKeeping && remember(this.store, { ...draft, fields: entry.fields, open: dialog.open });

    const screen = new EntryScreen(entry, async () => {
      const name = this.outbox.put({
        ...draft,
        page: location.href,
        ...entry.inWords,
        fields: entry.fields,
        hand: entry.hand,
        confirm: screen.verdict.confirming,
        language: document.documentElement.lang,
      });
      remember(this.store, null);
      const problems = await this.#quickRefusal(name);
      if (problems && dialog.open) {
        worthKeeping = true;
        keep();
        this.outbox.takeBack(name);
        screen.refused(problems);
      } else {
        dialog.close();
      }
    });
    dialog.addEventListener("close", () => {
      if (!screen.saving) keep();
      dialog.remove();
    });
    form.addEventListener("input", () => {
      worthKeeping = true;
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

  /** The hand's problems, if the server names some at once. Otherwise the table takes over. */
  async #quickRefusal(name) {
    const sent = this.outbox.flush();
    if (isStale() || this.outbox.waiting.length > 1) return null;
    await Promise.race([sent.then(() => this.outbox.find(name) || refresh()), pause(PATIENCE_MS)]);
    const refusal = this.outbox.find(name)?.refusal;
    return refusal?.status === 422 ? refusal.problems : null;
  }
}
