// The pads that a game's description calls for, and a real keyboard's way to their buttons.

import { element } from "../dom.js";

const RANKS = 13;
// The Swedish ess and dam work beside the English letters, and T or 1 gives a ten.
const FACES = { E: "A", D: "Q", T: "10", 1: "10", "*": "Joker" };

/** A copy of one of the parts that the page has ready, with their icons and texts. */
export const framePart = (selector) => document.getElementById("entry").content.querySelector(selector).cloneNode(true);

const eraseKey = () => framePart("[data-erase]");

const padKey = (muted, attributes, ...label) => element("button", { type: "button", class: muted ? "key muted" : "key", ...attributes }, ...label);

const padOf = (mode, look, ...keys) => element("div", { class: `pad ${look}`, "data-pad": mode, hidden: true }, ...keys);

function cardPad({ faces, values }) {
  const keys = values.length
    ? values.map(([cards, worth]) => padKey(false, { "data-worth": worth }, `${cards} `, element("small", {}, `+${worth}`)))
    : faces.map(([face, shown], at) => padKey(at >= RANKS, { "data-card": face }, shown));
  return padOf("cards", values.length ? "groups" : faces.length > RANKS + 1 ? "crowded" : "", keys, eraseKey());
}

/** All 52 cards. A phone has room for one suit at a time. */
function deckPad({ faces }, texts) {
  const suits = [..."♠♥♦♣"];
  const chooser = suits.map((suit) => padKey(true, { role: "radio", "data-suit": suit, "aria-label": texts.suits[suit] }, suit));
  const cardsOf = (suit) => faces.slice(0, RANKS).map(([face, shown]) => padKey(false, { "data-card": face }, shown + suit));
  const rows = suits.map((suit) => element("div", { class: "♥♦".includes(suit) ? "suit red" : "suit", "data-of": suit }, cardsOf(suit)));
  const pad = padOf("deck", "deck", element("div", { class: "suits", role: "radiogroup", "aria-label": texts.suit }, chooser, eraseKey()), rows);
  chooseSuit(pad, suits[0]);
  return pad;
}

function numberPad(isSigned, texts) {
  const keys = [...(isSigned ? "123+<456-±7890" : "123<456+7890")].map((key) => {
    if (key === "<") return eraseKey();
    if (key === "±") return padKey(true, { "data-flip": true, "aria-label": texts.flip }, key);
    return padKey("+-".includes(key), { "data-digit": key }, key.replace("-", "−"));
  });
  return padOf("total", isSigned ? "wide" : "", keys);
}

export function addPads(dock, screen, texts) {
  const hasCards = screen.values.length > 0 || screen.asks.some(({ kind }) => kind === "pile");
  const names = hasCards ? { cards: texts.cards, total: texts.total } : { total: texts.number_pad };
  const modes = dock.querySelector(".modes");
  modes.append(...Object.entries({ ...names, text: texts.text }).map(([mode, name]) => element("button", { type: "button", "data-mode": mode }, name)));
  const pads = [hasCards && cardPad(screen), screen.asks.some(({ suits }) => suits) && deckPad(screen, texts), numberPad(screen.asks.some(({ signed }) => signed), texts)];
  modes.after(...pads.filter(Boolean));
  // The keys for the current row get a line of their own.
  const shortcuts = element("div", { class: "shortcuts" });
  screen.keys.forEach(({ label, for_out }, at) => (for_out ? modes : shortcuts).append(padKey(true, { "data-shortcut": at }, label)));
  if (shortcuts.hasChildNodes()) modes.before(shortcuts);
}

export function markWild(dock, wild, word) {
  for (const key of dock.querySelectorAll("[data-card]")) {
    const isWild = key.classList.toggle("wild", key.textContent === wild);
    key.ariaLabel = isWild ? `${wild}, ${word}` : null;
  }
}

/** The button that a key on a real keyboard stands for. */
export function buttonForKey(pad, key) {
  if (key === "Backspace") return pad.querySelector("[data-erase]");
  const face = FACES[key.toUpperCase()] ?? key.toUpperCase();
  const keys = (pad.querySelector(".chosen") ?? pad).children;
  return [...keys].find(({ dataset }) => dataset.card === face || dataset.digit === key);
}

export function chooseSuit(pad, suit) {
  for (const button of pad.querySelectorAll("[data-suit]")) button.ariaChecked = button.dataset.suit === suit;
  for (const row of pad.querySelectorAll("[data-of]")) row.classList.toggle("chosen", row.dataset.of === suit);
}

export function disableUsed(pad, cards) {
  for (const key of pad.querySelectorAll("[data-card]")) key.disabled = cards.includes(key.textContent);
}
