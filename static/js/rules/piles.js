// What the text in a row comes to. The browser reads no more than what its pads write, and leaves
// any other text to the server.

const CARD = /(low |lågt |high |högt )?[^ ,][^ ]*?(?=,? |$)/g;
const SIGNED_SUM = /^[+-]?(\d+[+-])*\d*$/;

export const SUIT = /[♠♥♦♣]$/;
export const SUM = /^=?\d+(\+\d+)*\+?$/;

export const add = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** By card, what it is worth as this fact in this round. The last round's values repeat. */
export const cardValues = ({ values }, fact, round) => values[fact]?.[Math.max(round, 1) - 1] ?? values[fact]?.at(-1);

export function worthsOf(cards, values) {
  const faces = cards.map((card) => card.replace(SUIT, ""));
  // The table may also give three cards in a row a worth of their own.
  return faces.map((face, at) => {
    const three = faces.slice(at, at + 3);
    const together = three.length === 3 ? values[three.join(" ")] : undefined;
    return together === undefined ? values[face] : together - values[three[1]] - values[three[2]];
  });
}

/** {cards, worth}, or null. */
export function readPile(text, values) {
  if (!text) return { cards: [], worth: null };
  const cards = text.match(CARD) ?? [text];
  const worths = worthsOf(cards, values);
  if (worths.every(Number.isInteger) && !text.includes("A Joker")) return { cards, worth: add(worths) };
  if (SUM.test(text)) return { cards: [], worth: add(text.match(/\d+/g).map(Number)) };
  return null;
}

/** With plain signs and no spaces. */
export const plainSum = (text) => text.replace(/[−–—]/g, "-").replace(/ ?([+-]) ?/g, "$1");

export const minusFirst = (sum) => sum.replace(/^(\d+)-$/, "-$1");

/** {worth} of a sum such as 40-15, or null. */
export function readSum(text) {
  const sum = plainSum(text);
  if (!SIGNED_SUM.test(sum)) return null;
  const terms = minusFirst(sum).match(/[+-]?\d+/g);
  return { worth: terms && add(terms.map(Number)) };
}

/**
 * An API hand with a number in place of each text, or null if it takes the server to count it.
 * `readings` has what the server made of typed text, by field. A single card stays a card.
 */
export function countHand(rules, round, hand, readings = {}) {
  let isCounted = true;
  function count(facts, prefix) {
    const counted = { ...facts };
    for (const [name, text] of Object.entries(facts)) {
      if (typeof text !== "string" || name === "note") continue;
      const ask = rules.screen.asks.find(({ fact }) => fact === name);
      const plain = ask?.kind === "sum" ? readSum(text) : ask?.kind === "pile" ? readPile(text, cardValues(rules, name, round)) : null;
      const reading = plain ?? readings[prefix + name];
      if (!reading || reading.worth === null || ask.suits === "all") isCounted = false;
      else counted[name] = ask.suits === "one" ? (reading.cards[0] ?? "") : reading.worth;
    }
    return counted;
  }
  const counted = { ...count(hand, ""), sides: hand.sides.map((facts, side) => count(facts, `sides.${side}.`)) };
  return isCounted ? counted : null;
}
