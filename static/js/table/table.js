// The table: puts together the entry screen, the outbox and the live score.

import { EntryDialog } from "../entry/dialog.js";
import { refresh } from "./live.js";
import { Outbox } from "../offline/outbox.js";
import { showWaiting } from "../offline/waiting.js";

const panel = document.getElementById("waiting");
const outbox = new Outbox(panel.dataset.game, panel.dataset.url);
const dialog = new EntryDialog(panel.dataset.game, outbox);

showWaiting(panel, outbox, (hand) => dialog.correct(hand));
outbox.addEventListener("saved", () => document.querySelector("dialog") || refresh());
addEventListener("polled", ({ detail: currentAt }) => {
  outbox.pageWasCurrentAt(currentAt);
  outbox.flush();
});
addEventListener("click", (event) => {
  const wentOut = event.target.closest("[data-out]");
  if (!wentOut) return;
  event.preventDefault();
  dialog.start(wentOut.dataset.out);
});

// The link may be a new one, so a hand that an old one could not deliver gets another try.
if (outbox.waiting[0]?.refusal?.status === 404) outbox.retry(outbox.waiting[0].name);
outbox.flush();
dialog.resume();
