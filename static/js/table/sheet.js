// Adds the waiting hands to the score sheet, drawn as `templates/game/sheet.html` draws saved ones.

import { element, postButton } from "../dom.js";
import { sideName, sideOrder } from "../rules/seating.js";
import { figure, say, signed } from "../text.js";
import { isAdjustment } from "./ahead.js";

const SHEET_WIDTH = 20; // As in `score_rows.py`.

function emptySheet({ texts, table }) {
  const headings = sideOrder(table).map(() => element("th", { scope: "col" }, element("span", { class: "clip" })));
  const head = element("thead", {}, element("tr", {}, element("th", { scope: "col" }, texts.hand_column), headings));
  const attributes = { id: "sheet", class: "scroller", tabindex: 0, role: "region", "aria-label": texts.sheet_is };
  return element("div", attributes, element("table", {}, head, element("tbody", { "data-row-links": true })));
}

function sheetRow({ rules, texts, table }, { slot, score, totals, before }, isMarked) {
  const { hand, number } = slot.latest;
  const name = hand.void
    ? element("small", {}, isAdjustment(hand) ? texts.adjusted : texts.void_row)
    : [element("span", { class: "unseen" }, `${texts.hand_column} `), String(score?.number ?? number)];
  const isKept = isMarked && slot.next;
  const link = element(
    "a",
    { href: "#", role: "button", "data-act": "correct", "data-slot": slot.name },
    name,
    score?.mark && element("span", { class: "tag" }, score.mark),
    before.over && element("small", {}, texts.not_counted),
    isKept && element("span", { class: "kept-mark", role: "img", "aria-label": texts.kept_row }),
  );
  function cell(side) {
    const isBuying = score?.buyers?.includes(side);
    if (!score?.points[side] && !isBuying) return score ? "–" : "?";
    const cost = isBuying ? score.before_buying[side] : 0;
    const firstLine = isBuying ? [element("b", {}, signed(cost)), " ", element("br"), element("span", { class: "unseen" }, `${rules.way_back[1]} `)] : [];
    return [...firstLine, element("b", {}, signed(score.points[side] - cost)), " ", element("small", {}, figure(totals[side]))];
  }
  const look = [isKept && "kept", !score && "uncounted"].filter(Boolean).join(" ");
  return element("tr", { id: `slot-${slot.name}`, class: look || null }, element("th", { scope: "row" }, link), sideOrder(table).map((side) => element("td", {}, cell(side))));
}

/** With no room for columns, each hand lists those who scored, with a name over each figure. */
function layOut({ labels, table }, sheet, rows) {
  const order = sideOrder(table);
  const figures = rows.flatMap(({ score, totals }) => [...(score?.points ?? []).map(signed), ...totals.map(String)]);
  const widest = Math.max("+10".length, ...figures.map(({ length }) => length));
  const isListed = sheet.classList.toggle("listed", sheet.matches(".listed") || order.length * (widest + 1) > SHEET_WIDTH);
  const shown = isListed ? labels.listed : labels.columns;
  order.forEach((side, column) => {
    const heading = sheet.querySelector("thead tr").cells[column + 1];
    heading.firstChild.textContent = shown[side];
    heading.ariaLabel = shown[side] === sideName(table, side) ? null : sideName(table, side);
    for (const row of isListed ? sheet.querySelector("tbody").rows : []) {
      if (row.cells[column + 1].firstElementChild) row.cells[column + 1].dataset.name = shown[side];
    }
  });
}

function undoLabel(texts, { slot, score }) {
  const { hand } = slot.latest;
  if (hand.void) return isAdjustment(hand) ? texts.undo_adjustment : texts.undo_void;
  return score?.number ? say(texts.undo_hand, { number: score.number }) : texts.undo;
}

/** `saved` is the server's sheet, if it has one. Hands that are sent at once are not marked as kept. */
export function protocol(game, { table, rows }, saved, isMarked) {
  const { texts, rules: { options } } = game;
  const waiting = rows.filter(({ slot }) => slot.next);
  const last = rows.at(-1);
  const left = options.end === "hands" && !table.over ? ` · ${say(texts.hands_left, { num: options.limit - table.played })}` : "";
  const isKept = isMarked && waiting.length > 0;
  const head = element(
    "div",
    { class: "sheet-head" },
    element("h2", {}, isKept && element("span", { class: "kept-mark" }), isKept ? say(texts.kept, { num: waiting.length }) : texts.sheet + left),
    last && postButton({ class: "link", "data-act": "undo", "data-slot": last.slot.name }, undoLabel(texts, last)),
  );
  const sheet = saved ?? (last && emptySheet(game));
  if (last) {
    sheet.querySelector("tbody").prepend(...rows.map((row) => sheetRow(game, row, isMarked)).reverse());
    layOut(game, sheet, rows);
  }
  if (isKept) sheet.append(element("button", { id: "copy", class: "link", "data-act": "copy", "aria-live": "polite" }, texts.copy));
  return element("section", { id: "protocol", class: "sheet" }, head, sheet ?? element("p", { class: "empty" }, texts.no_hands));
}
