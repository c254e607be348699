// Away from the table, lists the hands that still wait in any game, so that none is forgotten.

import { copy } from "../copy.js";
import { recallAll } from "./storage.js";

const section = document.getElementById("unsent");
const hands = recallAll("outbox:").flatMap(({ waiting }) => waiting);

for (const { title, cards, page } of hands) {
  const row = section.querySelector("template").content.cloneNode(true);
  row.querySelector("a").href = page;
  row.querySelector("strong").textContent = title;
  row.querySelector("small").textContent = cards;
  section.querySelector("ul").append(row);
}
section.hidden = !hands.length;
section.querySelector("button").addEventListener("click", async ({ target }) => {
  if (await copy(hands.map(({ title, cards }) => `${title}: ${cards}`).join("\n"))) target.textContent = target.dataset.done;
});
