// The table: puts together the entry screen, the outbox and the live score.

import { EntryDialog } from "./entry/dialog.js";
import { refresh } from "./live.js";
import { Outbox } from "./outbox.js";
import { showWaiting } from "./waiting.js";

const panel = document.getElementById("waiting");
const outbox = new Outbox(panel.dataset.game, panel.dataset.url);
const entry = new EntryDialog(panel.dataset.game, outbox);

showWaiting(panel, outbox, (hand) => entry.correct(hand));
outbox.addEventListener("saved", () => document.querySelector("dialog") || refresh());
addEventListener("polled", () => outbox.flush());
addEventListener("click", (event) => {
  const wentOut = event.target.closest("[data-out]");
  if (!wentOut) return;
  event.preventDefault();
  entry.start(wentOut.dataset.out);
});

outbox.flush();
entry.resume();
