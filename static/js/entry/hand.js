// The hand that the entry form's fields make: for the API, and in words.

import { isolated } from "../text.js";

const MOST_PILES = 4;

function valueOf(field) {
  if (field.dataset.kind === "flag") return field.checked || "";
  const text = field.value.trim();
  if (field.dataset.kind !== "number") return text;
  // What is no number goes as text, for the server to refuse by name.
  const digits = text.replace(/^[−–]/, "-").replace(/^([+-]) /, "$1").replace(/[ ,](?=\d{3}\b)/g, "");
  return /^[+-]?\d{1,15}$/.test(digits) ? Number(digits) : text;
}

const givenFields = (form) => [...form.querySelectorAll("[data-kind]")].filter((field) => valueOf(field) !== "");

export function handOf(form, sides) {
  const hand = { sides: Array.from({ length: sides }, () => ({})) };
  for (const field of givenFields(form)) {
    const value = valueOf(field);
    const [name, side, fact, place] = field.name.split(".");
    if (place) (hand.sides[side][fact] ??= Array(MOST_PILES).fill(""))[place] = value;
    else if (fact) hand.sides[side][fact] = value;
    else hand[name] = value;
  }
  return hand;
}

export function labelOf(field) {
  if (field.dataset.words) return field.dataset.words;
  const parts = [...field.labels[0].childNodes].filter((part) => !part.classList?.contains("aside"));
  return isolated(parts.map((part) => part.textContent).join("").trim());
}

/** Its heading and its cards as text, made without the server. */
export function handInWords(form, rows) {
  function words(field) {
    const row = rows.find(({ input }) => input === field);
    return field.type === "checkbox" ? labelOf(field) : `${labelOf(field)} ${row ? row.inWords : field.value}`;
  }
  const heading = [...form.querySelectorAll("h1, #out :checked, .verb")];
  return {
    title: heading.map((part) => isolated(part.textContent)).join(" "),
    cards: givenFields(form).filter((field) => field.matches("input")).map(words).join(" · "),
  };
}
