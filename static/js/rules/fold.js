// One step of a game, and how the game then stands, as in `rules/fold.py` and `rules/sheet.py`.
// The rules and the table are as `web/game/description.py` gives them.

import { hooksOf } from "./games.js";
import { leftOf, nextDealer, playingSeats, playingSides, stayingSides } from "./seating.js";

const OFF_TABLE = ["adjust", "sat_out", "buys_back"];

/** The last round repeats if the game is made longer. Undefined in a game without rounds. */
export const roundOf = ({ rounds }, number) => rounds[Math.min(number, rounds.length) - 1];

export const nextNumber = (rules, table) => (rules.rounds.length ? table.round : table.played + 1);

/** With what its place in the game knows: its dealer and number, and who plays it. */
function placed(rules, table, hand, present) {
  const sides = table.totals.map((_, side) => hand.sides[side] ?? {});
  const hasCards = (side) => side === hand.out || Object.keys(sides[side]).some((name) => !OFF_TABLE.includes(name));
  const playing = [...sides.keys()].filter((side) => !sides[side].sat_out && (present.includes(side) || hasCards(side)));
  const number = hand.void ? null : (hand.round ?? nextNumber(rules, table));
  return { dealer: nextDealer(table), ...hand, id: table.last_counted + 1, sides, playing, number };
}

function roundsAfter(table, hand) {
  const played = [...table.later_rounds, hand.number];
  let { round } = table;
  while (played.includes(round)) round++;
  return { round, later_rounds: played.filter((number) => number > round) };
}

/** The table after a counted hand, and the hand's row. Its `problem` would stop the server saving it. */
export function step(rules, table, given, present = playingSides(table)) {
  const game = hooksOf(rules);
  const hand = placed(rules, table, given, present);
  const played = hand.void ? { points: hand.sides.map(() => 0) } : game.score(rules, table, hand);
  const adjusted = played.points.map((scored, side) => (table.out.includes(side) ? 0 : scored + (hand.sides[side].adjust ?? 0)));
  const score = game.settle(rules, table, hand, { ...played, points: adjusted });
  const row = { ...score, number: hand.number, ...(!hand.void && { problem: game.check(rules, table, hand), question: game.question(rules, table, hand) }) };
  const memory = game.remember(rules, table, hand, score);
  const after = {
    ...table,
    ...(rules.rounds.length > 0 && roundsAfter(table, hand)),
    memory,
    out: game.eliminated(memory),
    dealer: hand.void ? hand.dealer : game.dealerAfter(rules, table, hand, score),
    totals: table.totals.map((total, side) => total + score.points[side]),
    hands_won: table.hands_won.map((won, side) => won + Number(side === score.winner)),
    idle: table.idle.filter((side) => hand.void || !hand.playing.includes(side)),
    played: table.played + Number(!hand.void),
    last_counted: hand.id,
  };
  return [{ ...after, over: game.isOver(rules, after) }, row];
}

/** Level sides share a place (1, 1, 3). Last come leavers, and then those who played no hand. */
function placesOf(rules, table) {
  const { rank } = hooksOf(rules);
  const finishers = [...stayingSides(table), ...table.out];
  const unplaced = table.over && table.totals.length - table.idle.length > 1 ? table.idle : [];
  const keys = table.totals.map((total, side) => [
    Number(unplaced.includes(side)),
    Number(!finishers.includes(side)),
    ...(rank ? rank(table, side) : [rules.lowest_wins ? total : -total]),
  ]);
  const isBefore = (one, other) => one.map((part, at) => part - other[at]).find(Boolean) < 0;
  return keys.map((key) => 1 + keys.filter((other) => isBefore(other, key)).length);
}

/** The totals, with any end bonuses, and the places. */
export function result(rules, table) {
  const places = placesOf(rules, table);
  if (!table.over) return { totals: table.totals, places };
  // Whoever reaches the target has won, whatever the bonuses come to.
  const champion = rules.options.end === "target" ? places.indexOf(1) : null;
  const bonuses = hooksOf(rules).endBonuses(rules, table, champion);
  const totals = table.totals.map((total, side) => total + (bonuses[side] ?? 0));
  return { totals, places: champion === null ? placesOf(rules, { ...table, totals }) : places };
}

export function nextDeal(rules, table) {
  const dealer = nextDealer(table);
  const number = nextNumber(rules, table);
  const round = roundOf(rules, number);
  const cards_each = round ? round.cards_each : rules.cards_each[Math.max(2, playingSeats(table).length)];
  return { dealer, starts: leftOf(table, dealer), cards_each, number, round };
}
