// What each game does beyond the formula in its description. Python has the last word, and tests
// hold the two equal. The hooks are those of `RuleSet`, and each is given the rules, the table
// before the hand, and the hand with its piles counted.

import { say } from "../text.js";
import { add } from "./piles.js";
import { leftOf, playingSeats, sideName, stayingSides } from "./seating.js";

const GOING_RUMMY_BONUS = 10;
const RED_THREES_IN_PLAY = 4;

const forThosePlaying = (hand, pointsOf) => hand.sides.map((facts, side) => (hand.playing.includes(side) ? pointsOf(facts, side) : 0));

const forOnly = (hand, winner, points) => hand.sides.map((_, side) => (side === winner ? points : 0));

const remembered = (table, name) => table.memory[name] ?? table.totals.map(() => 0);

function byFormula({ formula }, table, hand) {
  const termOf = (facts, [name, weight, cap]) => weight * Math.min(facts[name] ?? 0, cap ?? Infinity);
  const sumOf = (facts, side) => add(formula.terms.map((term) => termOf(facts, term))) + (side === hand.out ? formula.going_out : 0);
  return { points: forThosePlaying(hand, sumOf) };
}

function reachedTheLimit({ options, lowest_wins }, table) {
  if (options.end !== "target") return options.end === "hands" && table.played >= options.limit;
  const totals = stayingSides(table).map((side) => table.totals[side]);
  const best = lowest_wins ? Math.min(...totals) : Math.max(...totals);
  // A tie for the win plays on.
  return Math.max(...totals) >= options.limit && totals.filter((total) => total === best).length === 1;
}

const usual = {
  check: () => null,
  question: () => null,
  score: byFormula,
  settle: (rules, table, hand, score) => score,
  remember: () => ({}),
  eliminated: () => [],
  dealerAfter: (rules, table, hand) => leftOf(table, hand.dealer),
  isOver: reachedTheLimit,
  rank: null, // By total.
  endBonuses: () => [],
  progress: () => null,
  reminder: () => null,
};

const rummy = {
  score({ options, words, lowest_wins }, table, hand) {
    const left = forThosePlaying(hand, (facts, side) => (side === hand.out ? 0 : (facts.left ?? 0)));
    let points = lowest_wins && !("together" in hand) ? left : forOnly(hand, hand.out, hand.together ?? add(left));
    if (!hand.going_rummy) return { points };
    if (options.going_rummy === "double") points = points.map((scored) => 2 * scored);
    if (options.going_rummy === "plus10") points[hand.out] += lowest_wins ? -GOING_RUMMY_BONUS : GOING_RUMMY_BONUS;
    return { points, mark: words.mark };
  },
  dealerAfter({ options }, table, hand) {
    const playing = playingSeats(table);
    const winnerDeals = playing.length === 2 && options.two_player_deal === "winner" && playing.includes(hand.out);
    return winnerDeals ? hand.out : leftOf(table, hand.dealer);
  },
};

const gin = {
  question({ words }, table, { out, big_gin, sides }) {
    const isBlank = !big_gin && !("left" in sides[out]) && !sides[out].melds;
    return isBlank ? { field: `sides.${out}.left`, message: say(words.was_it_gin, { name: sideName(table, out) }) } : null;
  },
  score({ options, words }, table, hand) {
    const [knock, defence] = [hand.out, 1 - hand.out].map((side) => hand.sides[side].left ?? 0);
    const result = hand.big_gin ? "big_gin" : knock === 0 ? "gin" : knock < defence ? "knock" : "undercut";
    const winner = result === "undercut" ? 1 - hand.out : hand.out;
    const points = (Math.abs(defence - knock) + (options[`${result}_bonus`] ?? 0)) * (hand.upcard?.endsWith("♠") ? 2 : 1);
    return { points: forOnly(hand, winner, points), winner, mark: words[result], name: words[result] };
  },
  dealerAfter({ options }, table, hand, { winner }) {
    return { alternate: leftOf(table, hand.dealer), winner, loser: 1 - winner }[options.next_dealer];
  },
  remember: (rules, table, hand, { points }) => ({
    has_scored: remembered(table, "has_scored").map((before, side) => Number(before || points[side] > 0)),
  }),
  endBonuses({ options }, table, champion) {
    const bonuses = table.hands_won.map((boxes) => boxes * options.box_bonus);
    if (champion === null) return bonuses;
    const doubled = { hand_points: table.totals[champion], game_bonus: options.game_bonus, none: 0 };
    bonuses[champion] += options.game_bonus + (remembered(table, "has_scored")[1 - champion] ? 0 : doubled[options.shutout]);
    return bonuses;
  },
};

const canasta = {
  score({ options, words }, table, hand) {
    const points = forThosePlaying(hand, ({ natural = 0, mixed = 0, red_threes = 0, melded = 0, left = 0 }, side) => {
      const threes = red_threes === RED_THREES_IN_PLAY ? options.all_red_threes : red_threes * options.red_three;
      const goingOut = side !== hand.out ? 0 : hand.concealed ? options.concealed_bonus : options.going_out;
      const bonuses = natural * options.natural_bonus + mixed * options.mixed_bonus + goingOut;
      return bonuses + (melded || natural || mixed ? threes : -threes) + melded - left;
    });
    return { points, mark: hand.concealed && words.concealed };
  },
  reminder({ words }, { totals }, side) {
    return say(words.first_meld, { points: totals[side] < 0 ? 15 : totals[side] < 1500 ? 50 : totals[side] < 3000 ? 90 : 120 });
  },
};

const blanksOf = (hand) => hand.playing.filter((side) => !("points" in hand.sides[side]));

const anyGame = {
  check({ options, words }, table, hand) {
    const blanks = blanksOf(hand);
    const message = blanks.length === hand.playing.length ? words.all_blank : options.zero_sum && blanks.length > 1 && words.one_blank;
    return message ? { field: `sides.${blanks[0]}.points`, message } : null;
  },
  score({ options }, table, hand) {
    const points = forThosePlaying(hand, (facts) => facts.points ?? 0);
    const blanks = blanksOf(hand);
    if (options.zero_sum && blanks.length === 1) points[blanks[0]] = 0 - add(points);
    return { points };
  },
};

const phases = {
  remember: (rules, table, hand) => ({
    made: remembered(table, "made").map((before, side) => before + Number(!hand.void && (side === hand.out || "made" in hand.sides[side]))),
  }),
  isOver: ({ words }, table) => Math.max(...remembered(table, "made")) >= words.phases.length,
  rank: (table, side) => [-remembered(table, "made")[side], table.totals[side]],
  progress({ words }, table, side) {
    const made = remembered(table, "made")[side];
    return made < words.phases.length ? say(words.on_phase, { number: made + 1 }) : words.all_made;
  },
  reminder({ words }, table, side) {
    const made = remembered(table, "made")[side];
    return made < words.phases.length ? say(words.reminder, { number: made + 1, needs: words.phases[made] }) : null;
  },
};

const stillIn = (table) => stayingSides(table).filter((side) => !table.out.includes(side)).sort();

const pool = {
  /** `ways_back` has the total that each side which this hand puts out could go on from. */
  settle({ options, words }, table, hand, score) {
    const after = (side) => table.totals[side] + score.points[side];
    const going = stillIn(table).filter((side) => after(side) >= options.limit);
    const staying = stillIn(table).filter((side) => !going.includes(side));
    const back = Math.max(...staying.map(after)) + options.buy_back_extra;
    const mayBuy = staying.length > 1 && back < options.limit ? going : [];
    const buyers = mayBuy.filter((side) => hand.sides[side].buys_back);
    const out = going.filter((side) => !buyers.includes(side));
    return {
      points: score.points.map((scored, side) => (buyers.includes(side) ? back - table.totals[side] : scored)),
      name: out.length ? say(words.is_out, { num: out.length, names: out.map((side) => sideName(table, side)) }) : null,
      ways_back: mayBuy.filter((side) => out.includes(side)).map((side) => [side, back]),
      before_buying: score.points,
      buyers,
      out,
    };
  },
  remember: (rules, table, hand, { out, buyers }) => ({
    out_in: remembered(table, "out_in").map((before, side) => (out.includes(side) ? hand.id : before)),
    bought: remembered(table, "bought").map((before, side) => before + Number(buyers.includes(side))),
  }),
  eliminated: (memory) => [...memory.out_in.keys()].filter((side) => memory.out_in[side]),
  isOver: (rules, table) => stillIn(table).length < 2,
  rank(table, side) {
    const outIn = remembered(table, "out_in")[side];
    return [Math.sign(outIn), -outIn, table.totals[side]];
  },
  reminder: ({ options, words }, table, side) => (table.out.includes(side) ? null : say(words.reminder, { points: options.limit - table.totals[side] })),
};

const GAMES = { rummy, gin, canasta, points: anyGame, phases, pool };

export const hooksOf = (rules) => ({ ...usual, ...GAMES[rules.key] });
