// What the table has to ask or tell about the hands that were entered on this phone.

import { element } from "../dom.js";
import { framePart } from "../entry/pads.js";
import { gainsInWords } from "../entry/screen.js";
import { ownGame, unsentRematchOf } from "../offline/games.js";
import { linkOf, slotsOf } from "../offline/outbox.js";
import { homePath } from "../offline/sender.js";
import { say } from "../text.js";

const DISCARD_SHOWN_MS = 10 * 60_000;

const messagesOf = ({ problems }) => problems.map(({ message }) => message).join(" ");

function notice(text, ...more) {
  const made = framePart(".notice");
  made.classList.add("warning");
  made.querySelector("span").append(text, " ", ...more);
  return made;
}

const actButton = (look, act, slot, label) => element("button", { class: look, "data-act": act, "data-slot": slot?.name }, label);

const versionLine = (label, result, cards) =>
  element("li", { class: "held" }, element("span", { class: "list-text" }, element("small", {}, label), element("strong", {}, result), element("small", {}, cards)));

function panel({ texts }, slot, message, lines, choices) {
  // With ids, a redrawing never turns the button under a finger into another.
  const button = (choice) => Object.assign(actButton("key", choice, slot, texts.choices[choice]), { id: `choice-${choice}` });
  const buttons = choices.filter(Boolean).map(button);
  return element(
    "section",
    { id: "refusal", class: "refusal" },
    element("div", { role: "alert" }, notice(message)),
    lines.length > 0 && element("ul", { class: "list" }, lines),
    element("div", { class: "refusal-choices" }, buttons),
  );
}

/** The first hand that cannot be saved as things stand: one that is refused, or comes after the end. */
function question(game, { rows, slots }) {
  const { texts } = game;
  const first = slots.find(({ next }) => next);
  const { refused, blocked } = first?.next.answer ?? {};
  const slot = refused || blocked ? first : rows.find((row) => row.before.over && row.slot.next && !row.slot.latest.replaces && row !== rows[0])?.slot;
  if (!slot) return null;
  const { title, cards, summary } = slot.entered;
  const mine = [versionLine("", title, cards)];
  if (blocked) return panel(game, slot, `${messagesOf(blocked)} ${texts.blocked}`, mine, ["discard"]);
  const isBehind = rows.some((row) => row.slot.name === slot.name && row.before.over);
  const afterTheEnd = game.rematch ? ["move", game.table.over && "play_on"] : ["retry"];
  if (refused?.status === 409) {
    const { theirs, rival } = refused;
    const lines = theirs ? [versionLine(`${texts.theirs} · ${theirs.title}`, theirs.summary, theirs.cards), versionLine(texts.mine, summary ?? title, cards)] : mine;
    return panel(game, slot, messagesOf(refused), lines, [rival && "replace", ...(isBehind ? afterTheEnd : ["append"]), "discard"]);
  }
  if (isBehind && !slot.latest.replaces) return panel(game, slot, texts.behind_the_end, mine, [...afterTheEnd, "discard"]);
  const onlyWarnings = refused.problems.every(({ level }) => level === "warning");
  return panel(game, slot, messagesOf(refused), mine, ["correct", onlyWarnings ? "confirm" : "retry", "discard"]);
}

const unsent = (id) => (!linkOf(id) && ownGame(id)) || {};

/** The nearest of this game and those before it that the server has refused something of. */
function stuckFrom(id) {
  const { refused, blocked } = slotsOf(id).find(({ next }) => next)?.next.answer ?? {};
  const game = unsent(id);
  return refused || blocked || game.blocked ? id : game.parent && stuckFrom(game.parent);
}

/** Why the server does not yet know a game that was begun here. */
function holdUp(game) {
  const { blocked, parent } = unsent(game.id);
  if (blocked) return panel(game, null, `${messagesOf(blocked)} ${game.texts.blocked}`, [], [!parent && blocked.status === 422 && "rename"]);
  const stuck = parent && stuckFrom(parent);
  if (!stuck) return null;
  const href = linkOf(stuck)?.page ?? `${homePath()}offline/game#${stuck}`;
  return notice(game.texts.before_waits, element("a", { class: "link", href }, game.texts.game_before));
}

function rescored({ texts, table }, slot) {
  const { points, version } = slot.saved ?? {};
  if (!points || !version.points || version.answer.told || slot.next) return null;
  const [now, before] = [points, version.points].map((each) => gainsInWords(table, each) || texts.no_points);
  return now !== before && notice(say(texts.rescored, { hand: version.title, now, before }), actButton("link", "told", slot, texts.ok));
}

/** It can be brought back until another hand is entered, or for a while. */
function discarded({ texts }, slot, slots) {
  const { hand, moved, at } = slot.latest;
  if (hand || moved || Date.now() - at > DISCARD_SHOWN_MS || slots.some(({ versions }) => versions[0].at > at)) return null;
  return notice(say(texts.discarded, { what: slot.entered.title }), actButton("link", "restore", slot, texts.bring_back));
}

export function questions(game, view) {
  const { slots } = view;
  const rematch = !view.table.over && unsentRematchOf(game.id) && notice("", actButton("link", "rematch", null, game.texts.to_rematch));
  const all = [holdUp(game), question(game, view), ...slots.flatMap((slot) => [rescored(game, slot), discarded(game, slot, slots)]), rematch];
  return all.some(Boolean) ? element("div", { id: "waiting", class: "waiting", role: "status" }, all.filter(Boolean)) : null;
}
