// A blank house rule follows the preset, so each shows what the chosen preset gives it.

const choice = document.querySelector("[data-presets]");
const presets = JSON.parse(choice.dataset.presets);

function show() {
  const { elements } = choice.closest("form");
  for (const [name, value] of Object.entries(presets[elements["options.preset"].value] ?? {})) {
    const field = elements[name === "limit" ? "limit.target" : `options.${name}`];
    if (field.options) field.options[0].textContent = `(${[...field.options].find((option) => option.value === String(value)).textContent})`;
    else field.placeholder = value ?? choice.dataset.usual;
  }
}

choice.addEventListener("change", show);
show();
