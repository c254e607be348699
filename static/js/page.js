// What every page does: close its menu, send a form once on a double tap, and open a tapped row.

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

addEventListener("click", (event) => event.target.closest("[data-row-links] td")?.parentElement.querySelector("a").click());

// A club that is made from this phone takes its time zone.
document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; samesite=lax`;

if (isSecureContext) addEventListener("load", () => import("./device.js"));
