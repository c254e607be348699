// A blank field follows the preset, and shows what that gives it. The sample hand follows the fields.

const source = document.querySelector("[data-hints]");
const { form } = source;
const hints = JSON.parse(source.dataset.hints);

const fieldOf = (name) => form.querySelector(`[name][data-option="${name}"]`);
const rounds = fieldOf("rounds");
const copyRounds = document.getElementById("copy-rounds");

function showHints() {
  for (const [name, hint] of Object.entries(hints[form.elements["options.preset"]?.value ?? ""] ?? {})) {
    const field = fieldOf(name);
    if (field.options) [...field.options].find((option) => !option.value).textContent = `(${hint})`;
    else field.placeholder = hint;
    const unset = form.querySelector(`[data-unset="${name}"]`);
    if (unset) unset.hidden = hint === unset.textContent.trim() && !unset.control.checked;
  }
  if (fieldOf("two")) fieldOf("two").placeholder = valueOf("low_cards") || 2;
  if (rounds) {
    const own = rounds.value.split("\n").filter((line) => line.trim()).length;
    if (own) fieldOf("limit").placeholder = own;
    copyRounds.hidden = own > 0;
  }
}

/** As on the server, what cannot be read counts as the usual value. */
function valueOf(name) {
  const { value, placeholder } = fieldOf(name);
  return Number([value.trim(), placeholder].find((text) => /^\d+$/.test(text)) ?? 0);
}

function showSample() {
  let total = 0;
  for (const card of form.querySelectorAll(".sample li")) {
    const { rank, option } = card.dataset;
    const value = valueOf(option) || (option === "low_cards" ? Number(rank) : 0);
    card.querySelector("b").textContent = value;
    total += value;
  }
  form.querySelector(".sample output")?.replaceChildren(total);
}

function show() {
  showHints();
  showSample();
}

copyRounds?.addEventListener("click", () => {
  rounds.value = rounds.placeholder;
  rounds.focus();
  show();
});
document.getElementById("recount")?.remove();
form.addEventListener("input", show);
addEventListener("pageshow", show);
show();
form.querySelector("[aria-invalid]")?.scrollIntoView({ block: "center" });
