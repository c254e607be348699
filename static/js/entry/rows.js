// The two kinds of row. A field's text is the truth; the pads only write into it.

import { setText } from "../dom.js";
import { SUIT, SUM, minusFirst, plainSum, readPile, readSum, worthsOf } from "../rules/piles.js";

const ACE = /(?:^| )([AE][♠♥♦♣]?)$/;
const RED_SUIT = /[♥♦]$/;
const LONGEST_NUMBER = /\d{7}$/;

// "A Joker" would be read as one joker.
const printCards = (cards) => cards.join(" ").replaceAll(" Joker", ", Joker");

// A bare 2 to 10 would be read as a card.
const printSum = (sum) => (/^([2-9]|10)\+?$/.test(sum) ? `=${sum}` : sum);

/** The form gives each row its `ask` and its `side`. Its flags are boxes that keys tick unseen. */
class Row {
  constructor(row) {
    this.row = row;
    [this.input, ...this.flags] = row.querySelectorAll("input");
  }

  get text() {
    return this.input.value.trim();
  }

  /** Whether it has text, or a flag that takes the place of text. */
  get isFilled() {
    return Boolean(this.text) || this.flags.some(({ checked, dataset }) => checked && "fills" in dataset);
  }
}

/** One row of cards. */
export class Pile extends Row {
  #values;
  #look;
  #readByServer = new Map();

  constructor(row, removeLabel) {
    super(row);
    this.removeLabel = removeLabel;
  }

  /** What each card is worth, which can change with the round. */
  set values(values) {
    if (values !== this.#values) this.#readByServer.clear();
    this.#values = values;
  }

  /** {cards, worth}, or null while the text is not understood. */
  get reading() {
    return this.#readByServer.get(this.text) ?? readPile(this.text, this.#values);
  }

  /** The sum being keyed in, if the pile holds one. */
  get #sum() {
    return SUM.test(this.text) && !this.reading.cards.length ? this.text.replace("=", "") : "";
  }

  /** The way of entering that can add to what is there, or nothing for an empty row. */
  get fittingMode() {
    if (!this.text) return undefined;
    return this.#sum ? "total" : readPile(this.text, this.#values) ? "cards" : "text";
  }

  get inWords() {
    const worth = this.reading?.worth;
    if (worth === undefined) return this.text;
    return /^\d+$/.test(this.#sum) ? this.#sum : `${this.#sum || this.text} = ${worth}`;
  }

  setTotal(total) {
    this.input.value = printSum(String(total));
  }

  learn(text, reading) {
    this.#readByServer.set(text, reading);
  }

  /** A card that follows a total is added to it. */
  addCard(face) {
    const { cards, worth } = this.reading ?? { cards: [this.text] };
    const [own] = worthsOf([face], this.#values);
    if (this.ask.suits === "one") this.input.value = face;
    else if (worth && !cards.length) this.addWorth(own);
    else this.#setCards([...cards, face], [...worthsOf(cards, this.#values), own]);
  }

  /** For a pad of values rather than faces. Cards that were there count on as their worth. */
  addWorth(worth) {
    if (!this.reading) return;
    const earlier = this.#sum.replace(/\+$/, "") || this.reading.worth;
    this.input.value = printSum(earlier ? `${earlier}+${worth}` : worth);
  }

  removeCard(index) {
    const { cards } = this.reading;
    const stays = (_, other) => other !== index;
    this.#setCards(cards.filter(stays), worthsOf(cards, this.#values).filter(stays));
  }

  /** No key changes what another card counts: an ace that it would change is called high or low. */
  #setCards(cards, worths) {
    const inPlace = worthsOf(cards, this.#values);
    const keepingItsWorth = (card, at) => {
      if (inPlace[at] === worths[at]) return card;
      const face = card.replace(SUIT, "");
      const called = Object.keys(this.#values).find((name) => name.endsWith(` ${face}`) && this.#values[name] === worths[at]);
      return card.replace(face, called ?? face);
    };
    this.input.value = printCards(cards.map(keepingItsWorth));
  }

  /** As on a calculator, the first digit in a row that one comes back to starts a new number. */
  addDigit(key, justArrived) {
    const startsAnew = justArrived && key !== "+";
    if (!startsAnew && !this.reading) return;
    // Cards and words count on as their worth.
    const sum = startsAnew ? "" : this.#sum || (this.text && `${this.reading.worth}+`);
    if (key === "+") this.input.value = printSum(sum.replace(/\d$/, "$&+"));
    else if (!LONGEST_NUMBER.test(sum)) this.input.value = printSum((sum + key).replace(/\b0(?=\d)/, ""));
  }

  erase(wholeTerm) {
    const cards = this.reading?.cards ?? [];
    if (cards.length) this.removeCard(cards.length - 1);
    else if (this.#sum) this.input.value = printSum(this.#sum.replace(wholeTerm ? /\+?\d*$/ : /.$/, ""));
    else this.input.value = this.text.replace(/\s*\S*$/, "");
  }

  show() {
    const { cards, worth } = this.reading ?? { cards: [], worth: "?" };
    // Redrawing an unchanged row would slow every tap, and make a screen reader say it again.
    const look = JSON.stringify([this.text, cards, worth]);
    if (look === this.#look) return;
    this.#look = look;
    this.row.querySelector("output").value = worth ?? "";
    this.#showCards(cards);
    this.row.classList.toggle("bare-total", /^\d+$/.test(this.#sum));
    this.row.classList.toggle("blank", !this.text);
    this.row.classList.toggle("holds-cards", cards.length > 0);
    this.row.classList.toggle("spelled", this.text !== printCards(cards) || cards.some((card) => this.#showsWorth(card)));
  }

  #showsWorth(card) {
    return Boolean(this.ask.aces) && ACE.test(card);
  }

  /** The buttons before the first card that differs stay as they are. */
  #showCards(cards) {
    const holder = this.row.querySelector(".cards");
    const worths = worthsOf(cards, this.#values);
    const old = [...holder.children];
    const wanted = cards.map((card, index) => this.#button(card, index, worths[index]));
    let kept = 0;
    while (kept < wanted.length && wanted[kept].isEqualNode(old[kept])) kept++;
    for (const button of old.slice(kept)) button.remove();
    holder.append(...wanted.slice(kept));
  }

  #button(card, index, worth) {
    const button = document.createElement("button");
    button.type = "button";
    button.className = RED_SUIT.test(card) ? "card red" : "card";
    button.textContent = card;
    button.dataset.remove = index;
    if (this.#showsWorth(card)) {
      button.textContent = `${card.match(ACE)[1]} `;
      button.appendChild(document.createElement("small")).textContent = `(${worth})`;
    }
    button.setAttribute("aria-label", `${this.removeLabel} ${button.textContent}`);
    return button;
  }
}

/** One row of signed points, such as 40-15. It answers the entry screen as a `Pile` does. */
export class Sum extends Row {
  get #plain() {
    return plainSum(this.text);
  }

  get reading() {
    return readSum(this.text);
  }

  get fittingMode() {
    return this.reading ? undefined : "text";
  }

  get inWords() {
    return /\d[+-]\d/.test(this.#plain) && this.reading ? `${this.text} = ${this.reading.worth}` : this.text;
  }

  /** A second sign in a row takes the place of the first. */
  addDigit(key, justArrived) {
    const isSign = "+-".includes(key);
    const sum = justArrived && !isSign ? "" : this.#plain;
    if (isSign) this.input.value = sum.replace(/[+-]$/, "") + key;
    else if (!LONGEST_NUMBER.test(sum)) this.input.value = sum + key;
  }

  /** Every term changes its sign, so the one being keyed in can go on. */
  flipSign() {
    if (!this.reading) return;
    const signed = minusFirst(this.#plain).replace(/^(?![+-])/, "+");
    this.input.value = signed.replace(/[+-]/g, (sign) => (sign === "+" ? "-" : "+")).replace(/^\+/, "");
  }

  addWorth(worth) {
    if (this.reading) this.input.value = this.text ? `${this.#plain.replace(/\+$/, "")}+${worth}` : worth;
  }

  erase(wholeTerm) {
    this.input.value = this.text.replace(wholeTerm ? /\+?\d+$|.$/ : /.$/, "");
  }

  show() {
    // Words are left to the server, whose answer shows on Save.
    setText(this.row.querySelector("output"), String(this.reading?.worth ?? "").replace("-", "−"));
    this.row.classList.toggle("blank", !this.text);
    this.row.classList.toggle("bare-total", /^-?\d+$/.test(this.text));
  }
}
