// Brings a copy of the server's page up to what this phone knows.

import { element, postButton } from "../dom.js";
import { unsentRematchOf } from "../offline/games.js";
import { sideName } from "../rules/seating.js";
import { say } from "../text.js";
import { questions } from "./questions.js";
import { dockContent, roundNote, standings, subtitleContent } from "./scores.js";
import { protocol } from "./sheet.js";

/** For a game that the server has not seen, and so has made no short names for. */
export function plainLabels(table) {
  const names = table.sides.map((_, side) => sideName(table, side));
  function cutTo(length) {
    const cut = names.map((name) => [...name].slice(0, length).join("").trim());
    return cut.map((label, side) => (cut.indexOf(label) === cut.lastIndexOf(label) ? label : [...label].slice(0, Math.max(1, length - 1)).join("") + (side + 1)));
  }
  return { initials: cutTo(1), deal: table.names, columns: names.length > 4 ? cutTo(3) : names, listed: cutTo(8) };
}

/** The page may be another game's, so all that tells of that one goes. */
function clearFor(page, { rules, texts }) {
  document.title = page.querySelector("h1").textContent = rules.title;
  for (const part of page.querySelectorAll(".bar-row > a:not([data-copied]), .subtitle, #highlight, .menu nav > :not([data-copied]), .content > :not(#game, #entry)")) part.remove();
  page.querySelector(".menu nav").prepend(...["void", "adjust"].map((act) => element("a", { href: "#", "data-act": act }, texts[act])));
}

function waysBack({ texts }, { table, rows }) {
  const { score, slot } = rows.at(-1) ?? {};
  return (table.over ? [] : (score?.ways_back ?? [])).map(([side, total]) => {
    const attributes = { class: "secondary", "data-act": "buy_back", "data-slot": slot.name, "data-side": side };
    return element("div", { id: `way-back-${side}`, class: "way-back" }, postButton(attributes, say(texts.buys_back, { name: sideName(table, side), total })));
  });
}

function drawScores(page, game, view) {
  const { table } = view;
  const subtitle = page.querySelector(".subtitle");
  const content = subtitleContent(game, table);
  if (subtitle?.matches("a") && !table.over) subtitle.firstElementChild.replaceWith(content);
  else {
    subtitle?.remove();
    page.querySelector(".bar-row").after(element("p", { class: table.over ? "subtitle finale" : "subtitle" }, content));
  }
  for (const part of page.querySelectorAll("#round, #standings, .way-back")) part.remove();
  if (table.over) for (const link of page.querySelectorAll(".menu [data-act]")) link.remove();
  page.querySelector("#protocol").before(...[roundNote(game, table), standings(game, table), ...waysBack(game, view)].filter(Boolean));
  page.querySelector(".dock").replaceChildren(...dockContent(game, table, Boolean(unsentRematchOf(game.id))));
  page.classList.toggle("fixed", !table.over);
}

export function drawAhead(page, game, view, isMarked) {
  if (game.isOwn) clearFor(page, game);
  if (game.isOwn || view.rows.length) {
    const saved = page.querySelector("#protocol");
    const drawn = protocol(game, view, saved?.querySelector("#sheet"), isMarked);
    if (saved) saved.replaceWith(drawn);
    else page.querySelector(".content").prepend(drawn);
  }
  // Waiting hands change nothing in a game that the server has ended.
  if (game.isOwn || (view.rows.length && !game.table.over)) drawScores(page, game, view);
  const asked = questions(game, view);
  if (asked) page.querySelector("#protocol").before(asked);
}
