// The table. The entry screen is already in the page, so it opens without a round trip.

import { EntryScreen } from "./entry/screen.js";

const dialog = document.getElementById("entry");
const screen = dialog && new EntryScreen(dialog.querySelector("form"));

addEventListener("click", (event) => {
  const wentOut = event.target.closest("[data-out]");
  if (wentOut) {
    event.preventDefault();
    if (screen.form.elements.out.value !== wentOut.dataset.out) screen.form.reset();
    screen.form.elements.out.value = wentOut.dataset.out;
    screen.verdict.clear();
    dialog.showModal();
    screen.begin();
  } else if (event.target.closest("[data-close]")) {
    event.preventDefault();
    dialog.close();
  } else {
    event.target.closest("#sheet td")?.parentElement.querySelector("a").click();
  }
});
