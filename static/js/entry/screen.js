// The entry screen at work: which row is active, the three ways to fill it, and the running result.

import { send } from "../api.js";
import { setText } from "../dom.js";
import { recall, remember } from "../offline/storage.js";
import { sideName, sideOrder } from "../rules/seating.js";
import { figure, isolated, say, signed } from "../text.js";
import { labelOf } from "./hand.js";
import { buttonForKey, chooseSuit, disableUsed } from "./pads.js";
import { Verdict } from "./verdict.js";

const TYPING_PAUSE_MS = 150;
// Scoring and starting a request take a slow phone most of a frame, so the tapped card is painted first.
const PAINTING_PAUSE_MS = 30;

/** Who gets what, such as "Ben +34". */
export function gainsInWords(table, points) {
  const gainers = sideOrder(table).filter((side) => points[side]);
  return gainers.map((side) => `${isolated(sideName(table, side))} ${signed(points[side])}`).join(", ");
}

const edited = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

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
  #serverProblems = null; // With the hand as it now stands, if the server has seen it.
  #timer;

  /** `entry` is an `EntryForm`. */
  constructor(entry, save) {
    const form = entry.element;
    Object.assign(this, { entry, form, verdict: new Verdict(form, entry.texts) });
    form.addEventListener("click", (event) => this.#tapped(event.target));
    form.addEventListener("input", (event) => this.#edited(event.target));
    form.addEventListener("focusin", (event) => this.#focused(event.target));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.saving) this.#submit(save);
    });
    // The field keeps the focus, so that neither the keyboard nor the active row flickers.
    form.addEventListener("mousedown", (event) => {
      if (event.target.closest(".dock button, .card, [data-step]")) event.preventDefault();
    });
    onKey = (event) => form.isConnected && !this.saving && this.#pressed(event);
  }

  /** Gets ready for input, with the cursor where it is first needed. */
  begin() {
    const { shown } = this.entry;
    const first = shown.find((row) => !row.isFilled) ?? shown[0];
    const preferred = recall("mode") ?? "cards";
    this.#setMode(preferred === "text" ? preferred : (first?.fittingMode ?? preferred));
    this.#activate(first);
  }

  /** Shows why the hand was not saved, at the row that needs attention. */
  refused(problems) {
    this.#setSaving(false);
    this.verdict.refused(problems);
    const extras = this.form.querySelector(".extras");
    if (extras?.querySelector("[aria-invalid]")) extras.open = true;
    this.#activate(this.entry.shown.find(({ input }) => input.ariaInvalid) ?? this.#active);
  }

  /** Only a hand that takes the server to count waits for it. Warnings that have not come yet are put later. */
  async #submit(save) {
    const { entry, verdict } = this;
    const problem = this.#plainProblem;
    if (problem) return this.refused([{ level: "error", ...problem }]);
    const { scored } = entry;
    this.#setSaving(true);
    if (!scored) {
      const preview = await this.#ask();
      if (!preview) return this.refused([{ level: "error", field: entry.shown.find((row) => !row.reading)?.input.name, message: entry.texts.needs_server }]);
      this.#previewed(preview);
    }
    const question = !entry.handId && scored?.[1].question;
    const problems = this.#serverProblems ?? (question ? [{ level: "warning", ...question }] : []);
    if (problems.some(({ level }) => level === "error" || !verdict.confirming)) this.refused(problems);
    else save();
  }

  #setSaving(saving) {
    this.saving = saving;
    this.form.ariaBusy = saving;
    for (const part of this.form.querySelectorAll(".content, .pad, .shortcuts, select")) part.inert = saving;
  }

  get #stillEmpty() {
    const { shown, out } = this.entry;
    return shown.filter(({ isFilled, ask, side }) => !isFilled && ask.missing && (side === null || side !== out));
  }

  /** What is wrong with the hand, as far as the browser can tell. */
  get #plainProblem() {
    const { table, rules, texts, lacksOut, scored, hand, purpose, present } = this.entry;
    if (purpose === "adjust" && !hand.sides.some(({ adjust }) => adjust)) return { message: texts.needs_points };
    if (!hand.void && present.filter((side) => !hand.sides[side].sat_out).length < 2) return { message: texts.needs_two };
    if (lacksOut) return { field: "out", message: rules.ending.question };
    const [empty] = this.#stillEmpty;
    if (!empty) return scored?.[1].problem;
    return { field: empty.input.name, message: say(empty.ask.missing, { name: empty.side !== null && sideName(table, empty.side) }) };
  }

  /** Whether another row must be filled in, or one further down is still blank. */
  get #moreToCome() {
    const { shown } = this.entry;
    return shown.slice(shown.indexOf(this.#active) + 1).some((row) => !row.isFilled) || this.#stillEmpty.some((row) => row !== this.#active);
  }

  #setMode(wanted) {
    const mode = this.form.querySelector(`.modes [data-mode="${wanted}"]`) ? wanted : "total";
    this.form.dataset.mode = mode;
    for (const tab of this.form.querySelectorAll(".modes [data-mode]")) tab.ariaPressed = tab.dataset.mode === mode;
  }

  #activate(row) {
    if (row !== this.#active) this.#justArrived = true;
    this.#active = row;
    this.#followsActive = true;
    this.#show();
    row?.input.focus({ preventScroll: true });
    this.#preview();
  }

  get #following() {
    const { shown } = this.entry;
    return shown[shown.indexOf(this.#active) + 1] ?? this.#stillEmpty.find((row) => row !== this.#active);
  }

  /** After the last row comes one that must still be filled, and then Save. */
  #next() {
    if (this.#following) this.#activate(this.#following);
    else this.verdict.button.focus();
  }

  #flagOf({ flag }) {
    return flag && this.#active?.flags.find(({ name }) => name.endsWith(`.${flag[0]}`));
  }

  /** One of the game's own keys, such as Drop or Gin. */
  #shortcut(key) {
    if (key.for_out) return this.#totalForOut(key.total);
    const row = this.#active;
    if (!row) return;
    const flag = this.#flagOf(key);
    const isUndone = flag?.checked;
    if (key.fills_row) {
      for (const other of row.flags) other.checked = false;
      if (flag) row.input.value = "";
      else row.setTotal(key.total);
    }
    if (flag) flag.checked = !isUndone;
    edited(row.input);
    if (key.fills_row && !isUndone) this.#next();
  }

  #totalForOut(total) {
    for (const tick of this.form.querySelectorAll(".switches [data-kind]")) tick.checked = false;
    this.entry.arrange();
    const row = this.entry.shown.find(({ side }) => side !== null && side === this.entry.out);
    if (!row) return;
    row.setTotal(total);
    edited(row.input);
    this.#activate(this.#stillEmpty[0] ?? this.#active);
  }

  #focused(target) {
    const row = this.entry.shown.find(({ input }) => input === target);
    if (row && row !== this.#active) this.#activate(row);
  }

  #tapped(target) {
    const button = target.closest("button");
    const action = button?.dataset ?? {};
    const tappedRow = this.entry.shown.find(({ row }) => row.contains(target));
    if (tappedRow) this.#activate(tappedRow);
    if (action.mode) {
      remember("mode", action.mode);
      // A phone opens its keyboard only when a field that takes text gains the focus.
      this.#active?.input.blur();
      this.#setMode(action.mode);
      this.#justArrived = false;
      this.#activate(this.#active);
    } else if ("next" in action) this.#next();
    else if (action.shortcut) this.#shortcut(this.entry.rules.screen.keys[action.shortcut]);
    else if ("flip" in action) this.#write((active) => active.flipSign());
    else if (action.card) this.#write((active) => active.addCard(button.textContent));
    else if (action.suit) chooseSuit(button.closest(".pad"), action.suit);
    else if (action.step) this.#count(button.parentElement.querySelector("input"), Number(action.step));
    else if (action.worth) this.#write((active) => active.addWorth(action.worth));
    else if (action.digit) this.#write((active) => active.addDigit(action.digit, this.#justArrived));
    else if (action.remove) this.#write((active) => active.removeCard(Number(action.remove)));
    else if ("erase" in action) this.#write((active) => active.erase(this.form.dataset.mode === "cards"));
  }

  #count(field, by) {
    field.value = Math.max(0, (Number(field.value) || 0) + by) || "";
    edited(field);
  }

  #write(change) {
    if (!this.#active) return;
    change(this.#active);
    this.#justArrived = false;
    edited(this.#active.input);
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
    if ("way" in field.dataset) remember(field.name, field.checked);
    // Cards take the place of a drop.
    if (field === this.#active?.input && this.#active.text) {
      for (const flag of this.#active.flags) flag.checked &&= !("fills" in flag.dataset);
    }
    this.verdict.clear();
    this.#serverProblems = null;
    this.entry.arrange();
    if (!this.entry.shown.includes(this.#active) || field.name === "out") {
      this.#active = this.#stillEmpty[0] ?? this.entry.shown[0];
      this.#justArrived = true;
    }
    this.#followsActive = !field.closest(".extras, .stepper");
    this.#show();
    this.#preview(field.matches(":read-write") ? TYPING_PAUSE_MS : PAINTING_PAUSE_MS);
  }

  /** A row whose cards need their suits gets the whole deck, unless text is being typed. */
  #showPad() {
    const { mode } = this.form.dataset;
    const suits = this.#active?.ask.suits;
    const way = suits && this.form.elements[suits];
    const needsSuits = suits && (way ? way.checked && mode === "cards" : mode !== "text");
    const wanted = needsSuits ? "deck" : mode;
    for (const pad of this.form.querySelectorAll(".pad")) pad.toggleAttribute("hidden", pad.dataset.pad !== wanted);
    // A single card, such as the upcard, may also be in someone's hand.
    const held = suits === "one" ? [] : this.entry.shown.filter(({ ask }) => ask.suits !== "one");
    if (wanted === "deck") disableUsed(this.form.querySelector(".deck"), held.flatMap((row) => row.reading?.cards ?? []));
    for (const button of this.form.querySelectorAll("[data-shortcut]")) {
      button.ariaPressed = this.#flagOf(this.entry.rules.screen.keys[button.dataset.shortcut])?.checked ?? null;
    }
  }

  #show() {
    const isTyping = this.form.dataset.mode === "text";
    this.#showPad();
    for (const row of this.entry.shown) {
      if (row.input.inputMode !== (isTyping ? "text" : "none")) Object.assign(row.input, { readOnly: !isTyping, inputMode: isTyping ? "text" : "none" });
      row.row.classList.toggle("active", row === this.#active);
      row.show();
    }
    this.form.querySelector("[data-next]").hidden = this.entry.shown.length < 2;
    this.form.classList.toggle("more-to-come", this.#moreToCome);
    // Asking for it now would lay the page out twice.
    requestAnimationFrame(() => this.#followsActive && this.#active?.row.scrollIntoView({ block: "nearest" }));
  }

  /** The browser's own scoring: what blank rows get, where a row takes its side, and the result. */
  #showScore() {
    const { shown, scored, rules, table, texts } = this.entry;
    const [after, score] = scored && !scored[1].problem ? scored : [];
    for (const { row, side, text, flags, isFilled, ask } of shown) {
      const isOut = after?.out.includes(side);
      const standing = rules.way_back && after && isFilled && say(isOut ? texts.to_out : texts.to, { total: after.totals[side] });
      const remarks = [...flags.filter(({ checked }) => checked).map(({ dataset }) => dataset.label), standing];
      setText(row.querySelector(".remark"), remarks.filter(Boolean).join(" · "));
      row.classList.toggle("going-out", Boolean(standing && isOut));
      row.querySelector("output").dataset.blank = score && !text && (isFilled || ask.signed) ? figure(score.points[side]) : "";
    }
    const zeros = shown.filter(({ ask, text, side }) => ask.signed && !text && score?.points[side] === 0);
    this.verdict.showZeros(zeros.map(({ input }) => labelOf(input)));
    if (score && !this.#stillEmpty.length) this.verdict.showResult({ ...score, summary: gainsInWords(table, score.points) || texts.no_points });
  }

  /** The server reads typed text and warns, but is never waited for. Only its latest answer is used. */
  #preview(delay = 0) {
    const turn = ++this.#previews;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const { shown } = this.entry;
      if (!this.form.isConnected) return;
      this.#showScore();
      const isUnfinished = this.#stillEmpty.length || !shown.some((row) => row.isFilled);
      if (isUnfinished && shown.every((row) => row.reading)) return;
      const preview = await this.#ask();
      if (turn === this.#previews && preview && this.form.isConnected) this.#previewed(preview);
    }, delay);
  }

  async #ask() {
    const { url, hand, handId, number, rules, isAhead } = this.entry;
    // The server's next round may be one that waits here.
    const round = isAhead && rules.rounds.length > 0 && { round: number };
    const answer = url && (await send("POST", `${url}/preview`, { hand: { ...round, ...hand }, id: handId }));
    return answer?.body.read ? answer.body : null;
  }

  #previewed(preview) {
    const { shown } = this.entry;
    for (const row of shown) {
      const reading = preview.read[row.input.name];
      if (reading) row.learn(row.text, reading);
    }
    this.#showScore();
    // Where hands wait before this one, the server can read its cards, but cannot judge it.
    if (this.entry.isAhead && this.entry.scored) return this.#show();
    this.#serverProblems = preview.problems;
    if (preview.points) this.verdict.showResult(preview);
    if (this.#followsActive && this.#active === shown.at(-1)) this.verdict.working.scrollIntoView({ block: "nearest" });
    // It is too early to complain of a row that is not reached, or is still being typed.
    const unfinished = shown.filter((row) => !row.isFilled || row === this.#active);
    const isDue = ({ level, field }) => level === "warning" || !unfinished.some(({ input }) => input.name === field);
    if (!this.verdict.hasProblems) this.verdict.showProblems(preview.problems.filter(isDue));
    this.#show();
  }
}
