// The entry form, built from the game's description: which rows there are, and what is in them.

import { element } from "../dom.js";
import { recall } from "../offline/storage.js";
import { roundOf, step } from "../rules/fold.js";
import { cardValues, countHand } from "../rules/piles.js";
import { playingSides, sideName } from "../rules/seating.js";
import { say } from "../text.js";
import { fieldset, flagBox, numberField, rowMarkup, select, selectField, stepper, textField, wayBox } from "./controls.js";
import { handInWords, handOf } from "./hand.js";
import { addPads, framePart, markWild } from "./pads.js";
import { Pile, Sum } from "./rows.js";

const pathOf = (side, name) => (side === null ? name : `sides.${side}.${name}`);

const controlsIn = (part) => [...part.querySelectorAll("input, select")];

export class EntryForm {
  /** The `Pile` and `Sum` rows that apply, in order. */
  shown = [];
  #given;
  // By field. A row that no longer applies keeps its text here, in case it comes back.
  #rows = new Map();
  #ticks = new Map();
  #arranged;

  /**
   * `table` is the game before this hand, and `fields` are what is filled in, by name. A `purpose`,
   * "void" or "adjust", makes it a form with no cards.
   */
  constructor({ rules, table, texts, url, isAhead }, { number, fields, purpose, present = playingSides(table), handId = null }) {
    Object.assign(this, { rules, table, texts, url, isAhead, number, purpose, present, handId });
    this.#given = fields;
    this.element = framePart("form");
    if (purpose) return void this.#withoutCards();
    this.#addHeading();
    this.#addTicks();
    this.#part(".extras .stack").append(...this.#extras().filter(Boolean));
    addPads(this.#part(".dock"), this.rules.screen, this.texts);
    this.#fill(this.element);
    this.#part(".extras").open = controlsIn(this.#part(".extras")).some(({ name }) => fields[name] && !["dealer", "round"].includes(name));
    this.arrange();
  }

  /** Everything that is filled in, for another form to start from. */
  get fields() {
    const controls = [this.element, ...this.#ticks.values(), ...[...this.#rows.values()].map(({ row }) => row)].flatMap(controlsIn);
    return { ...this.#given, ...Object.fromEntries(controls.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value])) };
  }

  get hand() {
    return handOf(this.element, this.table.totals.length);
  }

  get inWords() {
    return handInWords(this.element, this.shown);
  }

  /** What the rows were read as, by field. For typed text, that is the server's reading. */
  get readings() {
    return Object.fromEntries(this.shown.filter(({ text }) => text).map(({ input, reading }) => [input.name, reading]));
  }

  /** The table after this hand and the hand's row, or null if it takes the server to count it. */
  get scored() {
    const counted = countHand(this.rules, this.#round, this.hand, this.readings);
    return counted && !this.lacksOut ? step(this.rules, this.table, counted, this.present) : null;
  }

  /** The side that is out, or null. */
  get out() {
    const { value } = this.element.elements.out ?? {};
    return value ? Number(value) : null;
  }

  get lacksOut() {
    const { ending } = this.rules;
    return Boolean(ending) && !ending.is_optional && this.out === null && !this.#isOn("void");
  }

  /** A notice above the rows. */
  announce(...content) {
    const notice = framePart(".notice");
    notice.classList.add("warning");
    notice.role = "status";
    notice.querySelector("span").append(...content);
    this.#part(".bar").after(notice);
  }

  /** Shows the rows that apply, given who is out, who sits out and what is ticked. */
  arrange() {
    if (this.purpose) return;
    const { ticks, by_side } = this.rules.screen;
    for (const tick of ticks) {
      const box = this.#ticks.get(tick.name);
      if (tick.needs_out && this.out === null) box?.remove();
      else if (box && !box.parentElement) this.#part(".switches").append(box);
    }
    const rows = this.#wanted().map(([ask, side]) => this.#row(ask, side));
    this.shown = rows.filter((row) => row.input);
    for (const row of this.shown) {
      if (row instanceof Pile) row.values = cardValues(this.rules, row.ask.fact, this.#round);
    }
    const arrangement = [this.#round, ...rows.map(({ ask, side }) => pathOf(side, ask.name))].join();
    if (arrangement === this.#arranged) return;
    this.#arranged = arrangement;
    const markup = (side) => rows.filter((row) => !by_side || row.side === side).map(({ row }) => row);
    const group = (side) => element("div", { class: "group" }, element("h2", { class: "clip" }, this.#name(side)), markup(side));
    this.#part(".rows").replaceChildren(...(by_side ? [...new Set(rows.map(({ side }) => side))].map(group) : markup()));
    this.#part(".rows").classList.toggle("many", rows.length > 4 && rows.every(({ ask }) => ask.signed));
    markWild(this.#part(".dock"), roundOf(this.rules, this.#round)?.wild, this.texts.wild);
  }

  get #round() {
    return Number(this.element.elements.round?.value) || this.number;
  }

  #part(selector) {
    return this.element.querySelector(selector);
  }

  #name(side) {
    return sideName(this.table, side);
  }

  #isOn(name) {
    return Boolean(this.element.elements[name]?.checked);
  }

  #fill(part) {
    for (const field of controlsIn(part)) {
      const value = this.#given[field.name];
      if (value !== undefined) field[field.type === "checkbox" ? "checked" : "value"] = value;
    }
  }

  #withoutCards() {
    const { texts, purpose } = this;
    const [note, adjustments] = this.#extras();
    const isVoid = element("input", { type: "checkbox", name: "void", "data-kind": "flag", "data-words": texts[purpose], checked: true, hidden: true });
    this.#part("h1").textContent = texts[purpose];
    this.#part(".extras").replaceWith(element("div", { class: "stack no-cards" }, purpose === "void" ? element("p", {}, texts.void_is) : adjustments, note, isVoid));
    this.#part(".modes").remove();
    this.#fill(this.element);
  }

  #addHeading() {
    const { ending } = this.rules;
    const title = this.#part("h1");
    title.textContent = say(this.texts.hand, { number: this.number }) + (ending ? " ·" : "");
    if (!ending) return;
    const nobody = ending.is_optional ? ["", this.texts.nobody] : ["", this.texts.who, true];
    const choices = [nobody, ...this.present.map((side) => [side, this.#name(side)])];
    title.after(select("out", choices, { "aria-label": ending.question }), element("span", { class: "verb", "aria-hidden": "true" }, ending.verb));
    this.#given = { out: "", ...this.#given };
  }

  #addTicks() {
    const { ticks, asks } = this.rules.screen;
    const hasText = (ask) => Object.entries(this.#given).some(([name, value]) => value && name.replace(/^sides\.\d+\./, "") === ask.name);
    const isNew = !this.handId && !asks.some(hasText);
    for (const { name, label, is_fact, fewest_sides } of ticks) {
      const isUsed = asks.some((ask) => ask.when === name && hasText(ask));
      if (this.present.length < fewest_sides && !isUsed) continue;
      const box = is_fact ? flagBox(name, label) : wayBox(name, label);
      box.firstChild.checked = !is_fact && (isNew ? recall(name) : isUsed);
      this.#ticks.set(name, this.#part(".switches").appendChild(box));
    }
  }

  #extras() {
    const { texts, present, rules, table } = this;
    const forEachSide = (flag, legend, word = legend) =>
      fieldset(legend, present.map((side) => flagBox(pathOf(side, flag), this.#name(side), `${this.#name(side)} (${word})`)));
    return [
      textField("note", texts.note),
      fieldset(texts.adjustments, present.map((side) => numberField(pathOf(side, "adjust"), this.#name(side), "0", true))),
      present.length > 2 && !rules.fixed_seats && forEachSide("sat_out", texts.sitting_out, texts.sat_out),
      rules.way_back && forEachSide(...rules.way_back),
      rules.rounds.length > 0 && numberField("round", texts.round, this.number),
      this.handId && selectField("dealer", texts.dealer, table.order.map((seat) => [seat, table.names[seat]])),
      this.handId && flagBox("void", texts.make_void),
    ];
  }

  /** [ask, side] for each row. The side is null for a fact of the whole hand. */
  #wanted() {
    if (this.#isOn("void")) return [];
    const { asks, by_side } = this.rules.screen;
    const sides = this.present.filter((side) => !this.#isOn(pathOf(side, "sat_out")));
    const all = by_side
      ? sides.flatMap((side) => asks.map((ask) => [ask, side]))
      : asks.flatMap((ask) => (ask.of_hand ? [null] : sides).map((side) => [ask, side]));
    return all.filter(([ask, side]) => this.#isAsked(ask, side));
  }

  #isAsked({ name, when, whose, rare }, side) {
    if (when && this.#isOn(when.replace("!", "")) === when.startsWith("!")) return false;
    if (rare && !this.#given[pathOf(side, name)]) return false;
    if (side === null || whose === "everyone") return true;
    if (side !== this.out) return whose !== "out";
    return whose === "out" || (whose === "holders" && this.table.sides[side].length > 1);
  }

  #row(ask, side) {
    const name = pathOf(side, ask.name);
    if (!this.#rows.has(name)) {
      const row = this.#newRow(name, ask, side);
      this.#fill(row.row);
      this.#rows.set(name, row);
    }
    return Object.assign(this.#rows.get(name), { ask, side });
  }

  #newRow(name, ask, side) {
    const { by_side, keys } = this.rules.screen;
    const owner = side === null ? null : this.#name(side);
    if (ask.kind === "number") return { row: stepper(name, ask.label, owner, this.texts) };
    const isSum = ask.kind === "sum";
    const isNamedByFact = by_side || ask.has_label || side === null;
    const markup = rowMarkup(name, {
      ...ask,
      ...(isNamedByFact ? { owner } : { label: owner }),
      aside: ask.aside ?? (this.table.sides[side]?.length > 1 ? ask.aside_for_partners : null),
      example: ask.example ?? (isSum ? this.texts.sum_example : this.texts.pile_example),
      flags: keys.filter(({ flag }) => flag).map(({ flag, fills_row }) => [pathOf(side, flag[0]), flag[1], fills_row]),
    });
    return isSum ? new Sum(markup) : new Pile(markup, this.texts.remove);
  }
}
