// The pads: a real keyboard's way to their buttons, and the picker with all 52 cards.

// The Swedish ess and dam work beside the English letters, and T or 1 gives a ten.
const FACES = { E: "A", D: "Q", T: "10", 1: "10", "*": "Joker" };

/** The button that a key on a real keyboard stands for. */
export function buttonForKey(pad, key) {
  if (key === "Backspace") return pad.querySelector("[data-erase]");
  const face = FACES[key.toUpperCase()] ?? key.toUpperCase();
  const keys = (pad.querySelector(".chosen") ?? pad).children;
  return [...keys].find(({ dataset }) => dataset.card === face || dataset.digit === key);
}

export function chooseSuit(pad, suit) {
  for (const button of pad.querySelectorAll("[data-suit]")) button.ariaChecked = button.dataset.suit === suit;
  for (const row of pad.querySelectorAll("[data-of]")) row.classList.toggle("chosen", row.dataset.of === suit);
}

export function disableUsed(pad, cards) {
  for (const key of pad.querySelectorAll("[data-card]")) key.disabled = cards.includes(key.textContent);
}
