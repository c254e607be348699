// Which pad button a key on a real keyboard stands for.

// The Swedish ess and dam work beside the English letters, and T or 1 gives a ten.
const FACES = { E: "A", D: "Q", T: "10", 1: "10", "*": "Joker" };

export function buttonForKey(pad, key) {
  if (key === "Backspace") return pad.querySelector("[data-erase]");
  const face = FACES[key.toUpperCase()] ?? key.toUpperCase();
  const keys = (pad.querySelector(".chosen") ?? pad).children;
  return [...keys].find(({ dataset }) => dataset.card === face || dataset.digit === key);
}
