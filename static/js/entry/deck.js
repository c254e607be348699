// The picker with all 52 cards.

export function chooseSuit(pad, suit) {
  for (const button of pad.querySelectorAll("[data-suit]")) button.ariaChecked = button.dataset.suit === suit;
  for (const row of pad.querySelectorAll("[data-of]")) row.classList.toggle("chosen", row.dataset.of === suit);
}

export function disableUsed(pad, cards) {
  for (const key of pad.querySelectorAll("[data-card]")) key.disabled = cards.includes(key.textContent);
}
