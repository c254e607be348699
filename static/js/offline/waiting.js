// Shows the hands in the outbox, and the choices for one that the server refused.

import { newKey } from "../api.js";
import { copy } from "../copy.js";

function choicesFor({ status, problems, rival, finished }) {
  if (status === 409) return [rival && "replace", !finished && "append", "discard"];
  if (status !== 422) return ["retry", "discard"];
  const onlyWarnings = problems.every(({ level }) => level === "warning");
  return ["correct", onlyWarnings ? "confirm" : "retry", "discard"];
}

export function showWaiting(panel, outbox, correct) {
  const part = (name) => panel.querySelector(`[data-part="${name}"]`);
  const row = panel.querySelector("template").content.firstElementChild;

  function line(label, result, cards, editable) {
    const item = row.cloneNode(true);
    [label, result, cards].forEach((text, index) => (item.firstElementChild.children[index].textContent = text ?? ""));
    item.lastElementChild.hidden = !editable || editable.refusal;
    item.lastElementChild.addEventListener("click", () => correct(editable));
    return item;
  }

  function show() {
    const { waiting } = outbox;
    const refusal = waiting[0]?.refusal;
    const wasPaused = !part("refusal").hidden;
    const conflict = Boolean(refusal?.theirs);
    panel.hidden = !waiting.length;
    part("refusal").hidden = !refusal;
    const lines = waiting.map((hand) => line("", hand.title, hand.cards, hand));
    if (conflict) {
      const { theirs, mine } = panel.dataset;
      lines[0] = line(mine, refusal.mine ?? waiting[0].title, waiting[0].cards);
      lines.unshift(line(theirs, refusal.theirs.summary, refusal.theirs.cards));
    }
    part("refused").replaceChildren(...lines.splice(0, conflict ? 2 : refusal ? 1 : 0));
    part("hands").replaceChildren(...lines);
    if (!refusal) return;
    panel.querySelector(".notice span").textContent =
      refusal.status === 404 ? panel.dataset.gone : refusal.problems.map(({ message }) => message).join(" ");
    const choices = choicesFor(refusal);
    for (const button of part("choices").children) button.hidden = !choices.includes(button.value);
    if (!wasPaused) part("refusal").scrollIntoView({ block: "nearest" });
  }

  const actions = {
    correct,
    discard: (hand) => outbox.discard(hand),
    retry: ({ name }) => outbox.retry(name),
    confirm: ({ name }) => outbox.retry(name, { confirm: true }),
    append: (hand) => outbox.append(hand, panel.dataset.ask),
    replace: ({ name, refusal }) => outbox.retry(name, { key: newKey(), confirm: false, replaces: { id: refusal.rival, seen: refusal.seen } }),
  };
  part("choices").addEventListener("click", (event) => {
    const [hand] = outbox.waiting;
    if (hand?.refusal) actions[event.target.closest("button")?.value]?.(hand);
    outbox.flush();
  });

  const copyLabel = part("copy").textContent;
  part("copy").addEventListener("click", async () => {
    const text = outbox.waiting.map(({ title, cards }) => `${title}: ${cards}`).join("\n");
    if (await copy(text)) part("copy").textContent = panel.dataset.copied;
  });
  outbox.addEventListener("change", () => {
    part("copy").textContent = copyLabel;
    show();
  });
  show();
}
