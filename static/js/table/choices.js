// What the buttons about a waiting hand do. Each adds a version of it to the outbox.

import { beginRematch } from "../offline/games.js";
import { addHand, amend, setAnswer, slotsOf } from "../offline/outbox.js";
import { isAdjustment } from "./ahead.js";

const waitingFrom = (slot) => slotsOf(slot.game).filter(({ next, latest }) => next && latest.hand && latest.order >= slot.latest.order);

function append(slot, { texts }) {
  const { rival, last } = slot.next.answer.refused;
  // The other phone may have the later hands too, so each of them asks.
  if (rival && rival !== last) {
    for (const { next } of waitingFrom(slot).slice(1)) setAnswer(next, { refused: { status: 409, problems: [{ message: texts.more_hands }] } });
  }
  amend(slot, { asNew: true, replaces: null, ...(last !== undefined && { after: last }) });
}

function replace(slot) {
  const { rival, seen } = slot.next.answer.refused;
  amend(slot, { confirm: false, replaces: { id: rival, seen } });
}

/** With the rematch's own numbers for the sides, and without this game's round and dealer. */
function inRematch({ hand: { round, dealer, ...hand }, fields }, sides) {
  const renumbered = (name) => name.replace(/^sides\.(\d+)/, (_, side) => `sides.${sides.indexOf(Number(side))}`);
  const out = "out" in hand && { out: sides.indexOf(hand.out) };
  const kept = Object.entries(fields).filter(([name]) => !["round", "dealer"].includes(name));
  return {
    hand: { ...hand, ...out, sides: sides.map((side) => hand.sides[side] ?? {}) },
    fields: { ...Object.fromEntries(kept.map(([name, value]) => [renumbered(name), value])), ...out },
  };
}

/** This hand and those after it, which follow any that this phone has entered in the rematch. */
function move(slot, game) {
  const key = beginRematch(game);
  const sides = game.table.sides.length < game.table.names.length ? [...game.table.sides.keys()] : game.rematch.seats;
  let after = slotsOf(key).findLast(({ latest: { hand } }) => hand && !isAdjustment(hand))?.name ?? null;
  for (const each of waitingFrom(slot)) {
    const { title, cards, summary, purpose, language, confirm } = each.entered;
    const moved = inRematch(each.entered, sides);
    const name = addHand({ ...moved, game: key, after, number: 1, title, cards, summary, purpose, language, confirm });
    if (!isAdjustment(moved.hand)) after = name;
    amend(each, { hand: null, yields: true, moved: true });
  }
  location.hash = key;
}

function buyBack(slot, { rules }, side) {
  const [flag] = rules.way_back;
  const { hand, fields } = slot.entered;
  const sides = hand.sides.map((facts, other) => (other === side ? { ...facts, [flag]: true } : facts));
  amend(slot, { hand: { ...hand, sides }, fields: { ...fields, [`sides.${side}.${flag}`]: true }, points: null });
}

/** A blocked game's table may never open again, so the start page offers to bring the hand back. */
function discard(slot) {
  const { refused, blocked } = slot.next?.answer ?? {};
  amend(slot, { hand: null, yields: true, rival: refused?.rival, stranded: Boolean(blocked) });
}

/** Each is given the slot, the game, and the side where the button names one. */
export const CHOICES = {
  append,
  replace,
  move,
  discard,
  buy_back: buyBack,
  confirm: (slot) => amend(slot, { confirm: true }),
  retry: (slot) => amend(slot, {}),
  restore: (slot) => amend(slot, {}),
  undo: (slot) => amend(slot, { hand: null }),
  told: ({ saved: { version } }) => setAnswer(version, { ...version.answer, told: true }),
};
