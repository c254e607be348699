// What every page does: close its menu, and ignore the second tap of a double tap.

const DOUBLE_TAP_MS = 1000;

function closeMenus(except) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(except)) menu.open = false;
  }
}

addEventListener("click", (event) => closeMenus(event.target));
addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(null));

let lastSent = -Infinity;
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - lastSent < DOUBLE_TAP_MS) event.preventDefault();
  else lastSent = event.timeStamp;
});
