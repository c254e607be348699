// The entry screen: which row is active, the three ways to fill it, and the running result.

import { send } from "../api.js";
import { recall, remember } from "../offline/storage.js";
import { allHold, applyConditions, handOf } from "./hand.js";
import { buttonForKey, chooseSuit, disableUsed } from "./pads.js";
import { Pile, Sum } from "./rows.js";
import { Verdict } from "./verdict.js";

const TYPING_PAUSE_MS = 150;
// Starting a request takes a slow phone most of a frame, so the tapped card is painted first.
const PAINTING_PAUSE_MS = 30;

// An Arabic or Hebrew name would otherwise reorder the figures beside it, as in `i18n.isolated`.
const isolated = (text) => (/[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text);

function labelOf(field) {
  const parts = [...field.labels[0].childNodes].filter((part) => part.className !== "aside");
  return isolated(parts.map((part) => part.textContent).join("").trim());
}

// Keys count wherever the focus is, and go to the screen that was opened last.
let onKey;
addEventListener("keydown", (event) => onKey?.(event));

export class EntryScreen {
  /** True from a tap on Save until `refused` is called, so that a second tap does nothing. */
  saving = false;
  #active;
  #justArrived;
  #followsActive; // Off while the player is busy elsewhere in the form.
  #previews = 0;
  #timer;

  constructor(form, save) {
    this.form = form;
    this.verdict = new Verdict(form);
    this.piles = [...form.querySelectorAll(".pile")].map((row) => (row.dataset.values ? new Pile(row, this.verdict.texts.remove) : new Sum(row)));
    for (const control of form.querySelectorAll("[data-scripted]")) control.hidden = false;
    form.addEventListener("click", (event) => this.#tapped(event.target));
    form.addEventListener("input", (event) => this.#edited(event.target));
    form.addEventListener("focusin", (event) => this.#focused(event.target));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const [empty] = this.#stillEmpty;
      if (empty) this.refused([{ level: "error", field: empty.input.name, message: empty.row.dataset.missing }]);
      else if (!this.saving) {
        this.#setSaving(true);
        save();
      }
    });
    // The field keeps the focus, so that neither the keyboard nor the active row flickers.
    form.addEventListener("mousedown", (event) => {
      if (event.target.closest(".dock button, .card, [data-step]")) event.preventDefault();
    });
    onKey = (event) => form.isConnected && !this.saving && this.#pressed(event);
  }

  /** Gets ready for input, with the cursor where it is first needed. */
  begin() {
    if (!this.form.dataset.handId && !this.piles.some((pile) => pile.text)) {
      for (const choice of this.form.querySelectorAll("[data-switch]")) choice.checked = recall(choice.name);
    }
    applyConditions(this.form);
    const shown = this.#shown;
    const first = shown.find((pile) => pile.input.ariaInvalid) ?? shown.find((pile) => !pile.text) ?? shown[0];
    const preferred = recall("mode") ?? "cards";
    this.#setMode(preferred === "text" ? preferred : (first?.fittingMode ?? preferred));
    this.#activate(first);
  }

  /** Shows why the hand was not saved, at the row that needs attention. */
  refused(problems) {
    this.#setSaving(false);
    this.verdict.refused(problems);
    this.#activate(this.#shown.find(({ input }) => input.ariaInvalid) ?? this.#active);
  }

  /** The hand as text, made without the server. */
  inWords() {
    const { form } = this;
    const words = (field) => {
      const label = labelOf(field);
      const pile = this.piles.find(({ input }) => input === field);
      if (field.type === "checkbox") return field.name.includes(".") ? `${label} (${form.dataset.satOut})` : label;
      return `${label} ${pile ? pile.inWords : field.value}`;
    };
    const fields = [...form.querySelectorAll("input[data-kind]:enabled")];
    const given = fields.filter((field) => (field.type === "checkbox" ? field.checked : field.value.trim()));
    const heading = [...form.querySelectorAll("h1, #out :checked, .verb")];
    return { title: heading.map((part) => isolated(part.textContent)).join(" "), cards: given.map(words).join(" · ") };
  }

  #setSaving(saving) {
    this.saving = saving;
    this.form.ariaBusy = saving;
    for (const part of this.form.querySelectorAll(".content, .pad, select")) part.inert = saving;
  }

  get #shown() {
    const rows = [...this.form.querySelectorAll(".pile:not([hidden])")];
    return rows.map((row) => this.piles.find((pile) => pile.row === row));
  }

  get #stillEmpty() {
    const isNeeded = ({ missing, unless }) => missing && !(unless && allHold(this.form, unless));
    return this.#shown.filter((pile) => !pile.text && isNeeded(pile.row.dataset));
  }

  /** Whether another row must be filled in, or one further down is still blank. */
  get #moreToCome() {
    const below = this.#shown.slice(this.#shown.indexOf(this.#active) + 1);
    return below.some((pile) => !pile.text) || this.#stillEmpty.some((pile) => pile !== this.#active);
  }

  #setMode(wanted) {
    const mode = this.form.querySelector(`.modes [data-mode="${wanted}"]`) ? wanted : "total";
    this.form.dataset.mode = mode;
    for (const tab of this.form.querySelectorAll(".modes button")) tab.ariaPressed = tab.dataset.mode === mode;
    for (const { input } of this.piles) {
      input.readOnly = mode !== "text";
      input.inputMode = mode === "text" ? "text" : "none";
    }
  }

  #activate(pile) {
    if (pile !== this.#active) this.#justArrived = true;
    this.#active = pile;
    this.#followsActive = true;
    this.#show();
    pile?.input.focus({ preventScroll: true });
    this.#preview();
  }

  /** After the last row comes one that must still be filled, and then Save. */
  #next() {
    const shown = this.#shown;
    const next = shown[shown.indexOf(this.#active) + 1] ?? this.#stillEmpty.find((pile) => pile !== this.#active);
    if (next) this.#activate(next);
    else this.verdict.button.focus();
  }

  /** The knocker has no deadwood, so the defender is next. */
  #gin() {
    const { out, big_gin: bigGin } = this.form.elements;
    const knocker = this.piles.find(({ input }) => input.name === `sides.${out.value}.left`);
    if (!knocker) return;
    bigGin.checked = false;
    knocker.input.value = "0";
    knocker.input.dispatchEvent(new Event("input", { bubbles: true }));
    this.#activate(this.#stillEmpty[0] ?? this.#active);
  }

  #focused(target) {
    const pile = this.piles.find(({ input }) => input === target);
    if (pile && pile !== this.#active) this.#activate(pile);
  }

  #tapped(target) {
    const button = target.closest("button");
    const action = button?.dataset ?? {};
    const pile = this.piles.find(({ row }) => row.contains(target));
    if (pile) this.#activate(pile);
    if (action.mode) {
      remember("mode", action.mode);
      // A phone opens its keyboard only when a field that takes text gains the focus.
      this.#active?.input.blur();
      this.#setMode(action.mode);
      this.#justArrived = false;
      this.#activate(this.#active);
    } else if ("next" in action) this.#next();
    else if ("gin" in action) this.#gin();
    else if ("flip" in action) this.#write((active) => active.flipSign());
    else if (action.card) this.#write((active) => active.addCard(button.textContent));
    else if (action.suit) chooseSuit(button.closest(".pad"), action.suit);
    else if (action.step) this.#step(button.parentElement.querySelector("input"), Number(action.step));
    else if (action.worth) this.#write((active) => active.addWorth(action.worth));
    else if (action.digit) this.#write((active) => active.addDigit(action.digit, this.#justArrived));
    else if (action.remove) this.#write((active) => active.removeCard(Number(action.remove)));
    else if ("erase" in action) this.#write((active) => active.erase(this.form.dataset.mode === "cards"));
  }

  #step(field, by) {
    field.value = Math.max(0, (Number(field.value) || 0) + by) || "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #write(change) {
    if (!this.#active) return;
    change(this.#active);
    this.#justArrived = false;
    this.#active.input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #pressed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const pad = this.form.querySelector(".pad:not([hidden])");
    if (event.key === "Enter" && !event.target.closest("button, a, summary")) {
      event.preventDefault();
      if (this.#moreToCome) this.#next();
      else if (!event.repeat) this.form.requestSubmit(this.verdict.button);
    } else if (pad && !event.target.matches(":read-write")) {
      const button = buttonForKey(pad, event.key);
      if (!button) return;
      event.preventDefault();
      this.#active?.input.focus({ preventScroll: true });
      button.click();
    }
  }

  #edited(field) {
    if ("switch" in field.dataset) remember(field.name, field.checked);
    this.verdict.clear();
    applyConditions(this.form);
    if (!this.#active || this.#active.row.hidden || field.name === "out") {
      this.#active = this.#stillEmpty[0] ?? this.#shown[0];
      this.#justArrived = true;
    }
    this.#followsActive = !field.closest(".extras, .stepper");
    this.#show();
    this.#preview(field.matches(":read-write") ? TYPING_PAUSE_MS : PAINTING_PAUSE_MS);
  }

  /** A row whose cards need their suits gets the whole deck, unless text is being typed. */
  #showPad() {
    const { mode } = this.form.dataset;
    const suited = this.#active?.row.dataset.suited;
    const needsSuits = suited && (this.form.elements[suited]?.checked ?? true);
    const wanted = needsSuits && mode !== "text" && (mode === "cards" || !this.form.elements[suited]) ? "deck" : mode;
    for (const pad of this.form.querySelectorAll(".pad")) pad.toggleAttribute("hidden", pad.dataset.pad !== wanted);
    // A single card, such as the upcard, may also be in someone's hand.
    const held = suited === "one" ? [] : this.#shown.filter(({ row }) => row.dataset.suited !== "one");
    if (wanted === "deck") disableUsed(this.form.querySelector(".deck"), held.flatMap((pile) => pile.reading?.cards ?? []));
  }

  #show() {
    this.#showPad();
    for (const pile of this.piles) {
      pile.row.classList.toggle("active", pile === this.#active);
      pile.show();
    }
    const zeros = this.#shown.filter((pile) => pile instanceof Sum && !pile.text);
    this.verdict.showZeros(zeros.length < this.#shown.length ? zeros.map(({ input }) => labelOf(input)) : []);
    this.form.querySelector("[data-next]").hidden = this.#shown.length < 2;
    this.form.classList.toggle("more-to-come", this.#moreToCome);
    if (this.#followsActive) this.#active?.row.scrollIntoView({ block: "nearest" });
  }

  /** Asks the server for the result, and never waits for it. Only the latest answer is used. */
  #preview(delay = 0) {
    const turn = ++this.#previews;
    clearTimeout(this.#timer);
    const isUnfinished = this.#stillEmpty.length || this.#shown.every((pile) => !pile.text);
    if (isUnfinished && this.#shown.every((pile) => pile.reading)) return;
    this.#timer = setTimeout(async () => {
      const id = Number(this.form.dataset.handId) || null;
      const answer = await send("POST", `${this.form.dataset.url}/preview`, { hand: handOf(this.form), id });
      if (turn === this.#previews && answer?.body.read) this.#previewed(answer.body);
    }, delay);
  }

  #previewed(preview) {
    for (const pile of this.#shown) {
      const reading = preview.read[pile.input.name];
      if (reading) pile.learn(pile.text, reading);
    }
    if (preview.points) this.verdict.showResult(preview);
    if (this.#followsActive && this.#active === this.#shown.at(-1)) this.verdict.working.scrollIntoView({ block: "nearest" });
    // It is too early to complain of a row that is not reached, or is still being typed.
    const unfinished = this.#shown.filter((pile) => !pile.text || pile === this.#active);
    const isDue = ({ level, field }) => level === "warning" || !unfinished.some(({ input }) => input.name === field);
    if (!this.verdict.hasProblems) this.verdict.showProblems(preview.problems.filter(isDue));
    this.#show();
  }
}
