// The list of names. The server sends a row for every seat; only the names move between rows.

const form = document.getElementById("new-game");
const rows = [...form.querySelectorAll(".seat")];
const inputs = rows.map((row) => row.querySelector("input"));
const pills = [...form.querySelectorAll("[data-name]")];
const lineups = [...form.querySelectorAll(".partners")];
const dealer = form.elements.first_dealer;

const names = () => inputs.map((input) => input.value.trim());

function show() {
  const typed = names();
  const taken = new Set(typed.map((name) => name.toLowerCase()));
  const shown = Math.max(typed.findLastIndex(Boolean) + 2, Number(form.dataset.fewest));
  rows.forEach((row, seat) => {
    row.hidden = seat >= shown && inputs[seat] !== document.activeElement;
    row.querySelector("[data-move]").hidden = !typed[seat] || seat === 0;
    row.querySelector("[data-remove]").hidden = !typed[seat];
    const option = dealer.options[seat + 1];
    option.textContent = typed[seat] || inputs[seat].placeholder;
    option.hidden = option.disabled = !typed[seat];
    if (option.selected && option.disabled) dealer.value = "";
  });
  showPartners(typed.filter(Boolean));
  for (const pill of pills) {
    pill.hidden = taken.has(pill.dataset.name.toLowerCase()) || typed.every(Boolean);
  }
}

/** The teams of these players, or else of the next number that makes teams. */
function showPartners(players) {
  const teams = form.elements["options.teams"]?.value.trim() ?? "";
  const fitting = lineups.find(({ dataset }) => dataset.teams === teams && dataset.players >= players.length);
  for (const lineup of lineups) lineup.hidden = lineup !== fitting;
  for (const partner of fitting?.querySelectorAll("[data-seat]") ?? []) {
    const { seat } = partner.dataset;
    partner.textContent = players[seat] ?? inputs[seat].placeholder;
  }
}

/** `order` lists the rows whose names go first, second and so on. The chosen dealer follows. */
function arrange(order) {
  const typed = names();
  const dealerSeat = dealer.value === "" ? -1 : order.indexOf(Number(dealer.value));
  inputs.forEach((input, seat) => {
    input.value = typed[order[seat]] ?? "";
    input.removeAttribute("aria-invalid");
  });
  show();
  dealer.selectedIndex = dealerSeat + 1;
}

rows.forEach((row, seat) => {
  const others = [...rows.keys()].filter((other) => other !== seat);
  row.querySelector("[data-remove]").addEventListener("click", () => arrange(others));
  row.querySelector("[data-move]").addEventListener("click", () => {
    arrange([...others.slice(0, seat - 1), seat, ...others.slice(seat - 1)]);
    rows[seat - 1].querySelector(seat > 1 ? "[data-move]" : "[data-remove]").focus();
  });
  // Enter after a name goes on to the next; Enter on an empty row starts the game.
  inputs[seat].addEventListener("keydown", (event) => {
    if (event.key === "Enter" && names()[seat] && inputs[seat + 1]) {
      event.preventDefault();
      inputs[seat + 1].focus();
    }
  });
});

for (const pill of pills) {
  pill.addEventListener("click", () => {
    inputs[names().indexOf("")].value = pill.dataset.name;
    show();
  });
}

form.addEventListener("input", show);
addEventListener("pageshow", show);
show();
