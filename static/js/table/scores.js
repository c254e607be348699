// Draws how a game stands, as `templates/game/scores.html` and `score_rows.py` do. A test holds the
// two drawings equal.

import { element, postButton } from "../dom.js";
import { nextDeal, result } from "../rules/fold.js";
import { hooksOf } from "../rules/games.js";
import { nextDealer, playingSides, sideName, sideOrder } from "../rules/seating.js";
import { figure, say } from "../text.js";

const MOST_CHOICES = 4;

/** The markup is the app's own, from a translation. The name goes in as text. */
function withName(markup, name) {
  const span = Object.assign(element("span"), { innerHTML: markup });
  span.querySelector("bdi").textContent = name;
  return [...span.childNodes];
}

const leadersOf = ({ places }) => [...places.keys()].filter((side) => places[side] === 1);

const initialsOf = (labels, side) => element("span", { class: `avatar p${side}`, "aria-hidden": "true" }, labels.initials[side]);
const separator = () => element("span", { class: "dot" }, " · ");

export function subtitleContent({ rules, texts, labels }, table) {
  if (table.over) {
    const leaders = leadersOf(result(rules, table));
    const names = leaders.map((side) => sideName(table, side));
    const outcome = names.length > 1 ? say(texts.tie, { names }) : say(texts.won, { name: names[0] });
    return [
      element("span", { class: "winners" }, leaders.map((side) => initialsOf(labels, side))),
      element("span", {}, element("strong", { class: outcome.length > 24 && "long" }, outcome), separator(), say(texts.hands, { num: table.played })),
    ];
  }
  const { number, dealer, starts, cards_each: cards } = nextDeal(rules, table);
  const { end, limit } = rules.options;
  return element(
    "span",
    { class: "deal", "aria-live": "polite" },
    element("span", {}, `${say(end === "hands" ? texts.hand_of : texts.hand, { number, limit })} ·`),
    " ",
    element("span", {}, withName(texts.deals, labels.deal[dealer]), cards ? ` ${say(texts.each, { cards })} ·` : " ·"),
    " ",
    element("span", {}, withName(texts.starts, labels.deal[starts])),
  );
}

export function roundNote({ rules, texts }, table) {
  const round = !table.over && nextDeal(rules, table).round;
  if (!round) return null;
  const words = [element("strong", {}, round.note), " ", element("small", {}, rules.lowest_wins ? texts.fewest_wins : texts.most_wins)];
  const card = round.wild && element("span", { class: "card", "aria-hidden": "true" }, round.wild);
  return element("p", { id: "round", class: "round" }, card, element("span", { class: "list-text" }, words));
}

function notesOf({ rules, texts }, table, side, leaders) {
  const [seat] = table.sides[side];
  if (table.left.includes(seat)) return [texts.has_left];
  if (table.out.includes(side)) return [texts.is_out];
  if (table.over) return [hooksOf(rules).progress(rules, table, side)].filter(Boolean);
  if (table.resting.includes(seat)) return [texts.sits_out];
  const notes = leaders.length === 1 && leaders[0] === side ? [texts.leads] : [];
  const toGo = rules.options.limit - table.totals[side];
  const behind = Math.abs(table.totals[leaders[0]] - table.totals[side]);
  if (rules.options.end === "target") notes.push(toGo > 0 ? say(texts.to_go, { points: toGo }) : texts.plays_on);
  else if (behind && !hooksOf(rules).rank) notes.push(say(texts.behind, { points: behind }));
  return notes;
}

function progressBar({ options, lowest_wins }, totals, side) {
  const limit = options.end === "target" ? options.limit : null;
  if (!limit && lowest_wins) return null;
  const percent = (100 * Math.max(0, totals[side])) / Math.max(limit ?? 1, ...totals);
  const markup = `<svg class="progress p${side}" aria-hidden="true"><rect width="${percent.toFixed(1)}%" height="100%" rx="3"/></svg>`;
  return Object.assign(element("span"), { innerHTML: markup }).firstChild;
}

const rowsAreButtons = ({ rules }, table) => !table.over && Boolean(rules.ending) && playingSides(table).length > MOST_CHOICES;

export function standings(game, table) {
  const { rules, texts, labels } = game;
  const standing = result(rules, table);
  const { totals, places } = standing;
  const tag = (text) => element("span", { class: "tag" }, text);

  function row(side) {
    const notes = notesOf(game, table, side, leadersOf(standing)).map((note) => element("span", {}, note));
    const reminder = !table.over && !table.left.includes(table.sides[side][0]) && hooksOf(rules).reminder(rules, table, side);
    const isButton = rowsAreButtons(game, table) && playingSides(table).includes(side);
    return element(
      isButton ? "a" : "div",
      { class: "standing", "data-out": isButton && side, href: isButton && "#" },
      table.over
        ? element("span", { class: `avatar p${side}` }, element("span", { class: "unseen" }, texts.place), ` ${places[side]}`)
        : initialsOf(labels, side),
      element(
        "span",
        { class: "standing-text" },
        element("strong", { class: "clip" }, sideName(table, side)),
        table.over ? places[side] === 1 && places.indexOf(1) === places.lastIndexOf(1) && tag(texts.winner) : table.sides[side].includes(nextDealer(table)) && tag(texts.dealer),
        element("small", {}, notes.flatMap((note, at) => [at > 0 && separator(), note])),
      ),
      !table.over && progressBar(rules, totals, side),
      element("span", { class: "total" }, figure(totals[side])),
      reminder && element("small", { class: "reminder" }, reminder),
    );
  }

  const order = sideOrder(table).sort((one, other) => (table.over ? places[one] - places[other] : 0));
  return element("ul", { id: "standings", class: "standings", tabindex: 0, "aria-label": texts.totals }, order.map((side) => element("li", {}, row(side))));
}

export function dockContent(game, table, hasRematch) {
  const { rules: { ending }, texts } = game;
  const opener = (look, out, label) => element("a", { class: look, "data-out": out, href: "#" }, label);
  if (table.over) {
    const rematch = postButton({ class: "primary", "data-act": "rematch" }, hasRematch ? texts.to_rematch : texts.rematch);
    return game.rematch ? [element("div", { class: "buttons" }, rematch)] : [];
  }
  if (!ending) return [opener("primary", "", texts.enter_points)];
  const nobody = ending.is_optional ? [opener("secondary", "", texts.nobody)] : [];
  if (rowsAreButtons(game, table)) return [element("h2", { class: "alone" }, `${ending.question} ${texts.tap_above}`), ...nobody];
  const sides = playingSides(table).map((side) => opener("key", side, element("span", { class: "clip" }, sideName(table, side))));
  return [element("h2", {}, ending.question), element("div", { class: "choices" }, sides, nobody)];
}
