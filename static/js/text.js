// Filling in the texts that the server has translated, as `i18n.py` does.

const REORDERING = /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/;

export const language = () => document.documentElement.lang;

const PLURALS = new Intl.PluralRules(language());

/** An Arabic or Hebrew name would otherwise reorder the figures beside it. */
export const isolated = (text) => (REORDERING.test(text) ? `\u2068${text}\u2069` : text);

export function figure(number) {
  const size = Math.abs(number);
  return (number < 0 ? "−" : "") + (size < 10_000 ? size : size.toLocaleString(language()));
}

export const signed = (number) => (number > 0 ? "+" : "") + figure(number);

function inWords(value) {
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  return typeof value === "number" ? figure(value) : isolated(value);
}

/** A text whose wording follows `num` comes as a pair: for one, and for many. */
export function say(text, values = {}) {
  const template = Array.isArray(text) ? text[PLURALS.select(values.num) === "one" ? 0 : 1] : text;
  return template.replace(/%\((\w+)\)s/g, (_, name) => inWords(values[name]));
}
