// The button that copies a link.

import { copy } from "./copy.js";

const ANSWER_MS = 2500;

for (const button of document.querySelectorAll("[data-copy]")) {
  const source = document.getElementById(button.dataset.copy);
  const label = button.textContent;
  let timer;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copy(source.textContent);
    if (!copied) {
      source.closest("details")?.setAttribute("open", "");
      getSelection().selectAllChildren(source);
    }
    button.textContent = copied ? button.dataset.done : button.dataset.failed;
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = label), ANSWER_MS);
  });
}
