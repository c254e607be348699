// The entry form's fields: which of them apply, and the hand that they make in the API.

function holds(form, condition) {
  const [, negated, name, wanted] = condition.match(/^(!?)([^=]+)(?:=(.*))?$/);
  const field = form.elements[name];
  const met = wanted === undefined ? Boolean(field?.checked) : field?.value === wanted;
  return met !== Boolean(negated);
}

export const allHold = (form, conditions) =>
  conditions.split(" ").every((choices) => !choices || choices.split("|").some((condition) => holds(form, condition)));

/** A row that does not apply keeps its text, in case it comes back, but is not sent. */
export function applyConditions(form) {
  for (const row of form.querySelectorAll("[data-when]")) {
    row.toggleAttribute("hidden", !allHold(form, row.dataset.when) || row.parentElement.hidden);
    for (const field of row.querySelectorAll("input, select")) field.toggleAttribute("disabled", row.hidden);
    const above = row.previousElementSibling;
    if (row.dataset.first && above?.dataset.first && allHold(form, row.dataset.first)) above.before(row);
  }
}

function valueOf(field) {
  if (field.dataset.kind === "flag") return field.checked || "";
  const text = field.value.trim();
  if (field.dataset.kind !== "number") return text;
  // What is no number goes as text, for the server to refuse by name.
  const digits = text.replace(/^[−–]/, "-").replace(/^([+-]) /, "$1").replace(/[ ,](?=\d{3}\b)/g, "");
  return /^[+-]?\d{1,15}$/.test(digits) ? Number(digits) : text;
}

export function handOf(form) {
  const hand = { sides: Array.from({ length: Number(form.dataset.sides) }, () => ({})) };
  for (const field of form.querySelectorAll("[data-kind]:enabled")) {
    const value = valueOf(field);
    if (value === "") continue;
    const [name, side, fact, place] = field.name.split(".");
    if (place) (hand.sides[side][fact] ??= Array(4).fill(""))[place] = value;
    else if (fact) hand.sides[side][fact] = value;
    else hand[name] = value;
  }
  return hand;
}

/** Everything in the form, by name, for `fill` to put back. */
export function fieldsOf(form) {
  const fields = [...form.querySelectorAll("input, select")];
  return Object.fromEntries(fields.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]));
}

export function fill(form, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = form.elements[name];
    if (!field) continue;
    field[field.type === "checkbox" ? "checked" : "value"] = value;
    if (value && !("handId" in form.dataset)) field.closest("details")?.setAttribute("open", "");
  }
}
