// The entry form's fields. Each is named by its path in the API, and `kind` says how it is sent.

import { element } from "../dom.js";
import { say } from "../text.js";

// With `autocomplete` on, Back would refill a field without the screen hearing of it.
const input = (name, kind, attributes) => element("input", { id: name, name, "data-kind": kind, autocomplete: "off", ...attributes });

const labelled = (name, label, field, beside) => element("div", { class: beside ? "field beside" : "field" }, element("label", { for: name }, label), field);

const whose = (owner) => element("span", { class: "unseen" }, ` (${owner})`);

export const textField = (name, label) => labelled(name, label, input(name, "text"));

/** An iPhone's number pad has no minus, so a signed number gets the whole keyboard. */
export const numberField = (name, label, placeholder, signed) => labelled(name, label, input(name, "number", { placeholder, inputmode: !signed && "numeric" }), true);

export const select = (name, choices, attributes) =>
  element("select", { id: name, name, "data-kind": "number", autocomplete: "off", ...attributes }, choices.map(([value, text, hidden]) => element("option", { value, hidden }, text)));

export const selectField = (name, label, choices) => labelled(name, label, select(name, choices), true);

/** `words` is how it is told in a hand's summary, where its label would not do. */
export const flagBox = (name, label, words) => element("label", { class: "check" }, input(name, "flag", { type: "checkbox", "data-words": words }), element("span", {}, label));

/** A choice between ways to enter a hand. It is not sent; the phone remembers it. */
export const wayBox = (name, label) => element("label", { class: "check quiet" }, element("input", { type: "checkbox", name, "data-way": true }), element("span", {}, label));

export const fieldset = (legend, fields) => element("fieldset", { class: "field" }, element("legend", {}, legend), fields);

export function stepper(name, label, owner, texts) {
  const button = (by, text, sign) => element("button", { type: "button", "data-step": by, "aria-label": say(text, { what: label, name: owner }) }, sign);
  const field = input(name, "number", { inputmode: "numeric", placeholder: "0" });
  return element("div", { class: "stepper" }, element("label", { for: name }, label, whose(owner)), button(-1, texts.fewer, "−"), field, button(1, texts.more, "+"));
}

/** The markup of a `Pile` or a `Sum`. `flags` are [name, its label, whether it fills the row]. */
export function rowMarkup(name, { label, owner, caption, aside, example, suits, flags }) {
  const small = (text, attributes) => text && [" ", element("small", attributes, text)];
  return element(
    "div",
    { class: "pile", "data-suited": suits },
    element("label", { class: "clip", for: name }, label, owner && whose(owner), small(caption), small(aside, { class: "aside" }), element("small", { class: "aside remark" })),
    input(name, "text", { placeholder: example, autocapitalize: "off", spellcheck: "false", enterkeyhint: "next" }),
    element("output", { class: "total", for: name }),
    element("div", { class: "cards" }),
    flags.map(([flag, text, fills]) => input(flag, "flag", { type: "checkbox", hidden: true, "data-fills": fills, "data-label": text, "data-words": `${label} (${text})` })),
  );
}
