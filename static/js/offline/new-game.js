// Starting a game with no server. The service worker shows this page for any that it has no copy of.

import { element } from "../dom.js";
import { say } from "../text.js";
import { beginGame, ownGame, storeGame } from "./games.js";
import { recall, remember } from "./storage.js";

const INVISIBLE = /[\p{C}\p{M}\p{Z}\u115f\u1160\u2800\u3164\uffa0]/gu;
const FIRST_ROWS = 4;

// As near to the server's `name_key` as a browser gets.
const nameKey = (name) => name.normalize("NFKC").toLowerCase().replace(/\p{Cf}/gu, "");

function showElsewhere() {
  const { content, dataset } = document.getElementById("elsewhere");
  document.title = document.querySelector("h1").textContent = dataset.title;
  document.querySelector("main").replaceChildren(content.firstElementChild);
  document.querySelector(".dock").replaceChildren(content.lastElementChild);
}

function offerNewGame(form, { club, kinds, table, name_length, texts }) {
  const choice = form.querySelector("select");
  const rows = form.querySelector("fieldset");
  const inputs = () => [...rows.querySelectorAll("input")];
  const counts = () => Object.keys(kinds[choice.selectedIndex].tables).map(Number);
  // The server refused this game's names, so they are given again.
  const refused = ownGame(location.hash.slice(1));

  function addRow(value = "") {
    const label = say(texts.player, { number: inputs().length + 1 });
    rows.append(element("input", { value, "aria-label": label, placeholder: label, maxlength: name_length, list: "earlier", autocomplete: "off", autocapitalize: "words" }));
  }

  function makeRoom() {
    const wanted = () => inputs().length < FIRST_ROWS || inputs().at(-1).value;
    while (!refused && inputs().length < Math.max(...counts()) && wanted()) addRow();
  }

  function problemWith(names) {
    const allowed = refused ? [refused.table.names.length] : counts();
    const twin = names.find((name, at) => names.slice(0, at).map(nameKey).includes(nameKey(name)));
    if (!allowed.includes(names.length)) return say(texts.count, { game: refused?.rules.title ?? choice.value, counts: allowed });
    if (names.some((name) => !name.replace(INVISIBLE, ""))) return texts.unseen;
    return twin && say(texts.taken, { name: twin });
  }

  function begin(names) {
    if (refused) {
      storeGame({ ...refused, blocked: null, table: { ...refused.table, names }, request: { ...refused.request, players: names } });
      return refused.key;
    }
    const { rules, chosen, tables } = kinds[choice.selectedIndex];
    const { sides, fixed_seats, cards_each } = tables[names.length];
    const request = { club, rules: rules.key, options: chosen, players: names, first_dealer: Math.floor(Math.random() * names.length) };
    remember("kind", choice.value);
    return beginGame({ rules: { ...rules, fixed_seats, cards_each: { ...rules.cards_each, [names.length]: cards_each } }, names, sides, request });
  }

  choice.selectedIndex = Math.max(0, kinds.findIndex(({ name }) => name === recall("kind")));
  choice.parentElement.hidden = Boolean(refused);
  for (const name of refused?.table.names ?? []) addRow(name);
  makeRoom();
  form.addEventListener("input", makeRoom);
  rows.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.value || !event.target.nextElementSibling) return;
    event.preventDefault();
    event.target.nextElementSibling.focus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const names = inputs().map(({ value }) => value.trim().replace(/\s+/g, " ")).filter(Boolean);
    const problem = problemWith(names);
    form.querySelector("#problems").hidden = !problem;
    form.querySelector("#problems span").textContent = problem ?? "";
    if (problem || form.inert) return;
    form.inert = true;
    location.replace(`${table}#${begin(names)}`);
  });
}

const unsentGame = document.getElementById("unsent-game");
const home = new URL(".", document.querySelector("link[rel=manifest]").href).pathname;
if (!["new", "offline/new"].includes(location.pathname.slice(home.length))) showElsewhere();
else if (unsentGame) offerNewGame(unsentGame, JSON.parse(document.getElementById("kinds").textContent));
