// The table as this phone knows it: the server's last page, and then the hands that are not on it.

import { slotsOf } from "../offline/outbox.js";
import { nextNumber, step } from "../rules/fold.js";
import { countHand } from "../rules/piles.js";

export const isAdjustment = (hand) => Boolean(hand.void) && hand.sides.some(({ adjust }) => adjust);

/** `currentAt` is when the page was last known to be current. That holds even after a restored backup. */
function isOnPage({ versions, saved }, { keys, revision }, currentAt) {
  if (saved) return saved.revision <= revision || saved.at <= currentAt;
  return versions.some(({ key, answer }) => !answer.saved && keys.includes(key));
}

/**
 * { table, rows, slots }: how the game stands, and a row for each hand that the page lacks. A row has
 * no `score` if the hand comes after the end, has a rival, or takes the server to count.
 */
export function ahead(game, currentAt) {
  const slots = slotsOf(game.id);
  const rows = [];
  let { table } = game;
  for (const slot of slots) {
    const { hand, readings, replaces, answer } = slot.latest;
    if (!hand || isOnPage(slot, game, currentAt)) continue;
    const before = table;
    const hasRival = replaces || answer.refused?.status === 409;
    const counted = !table.over && !hasRival && countHand(game.rules, hand.round ?? nextNumber(game.rules, table), hand, readings);
    let score = null;
    if (counted) [table, score] = step(game.rules, table, counted);
    rows.push({ slot, before, score, totals: table.totals });
  }
  return { table, rows, slots };
}

/** What a new hand follows. A played hand looks past adjustments, which may be saved out of turn. */
export function afterFor(game, rows, purpose) {
  const last = rows.findLast(({ slot }) => purpose === "adjust" || !isAdjustment(slot.latest.hand));
  return last?.slot.name ?? game.last_hand;
}
