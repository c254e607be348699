// Renews the import's preview on each change, with the page that its button would have brought.

import { morph } from "./table/morph.js";

const form = document.getElementById("import");
const screen = document.querySelector(".screen");
let latest;

async function renew({ target }) {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  document.getElementById("result").setAttribute("aria-busy", "true");
  const fresh = await fetchPage(signal);
  if (signal.aborted) return;
  const isPreview = Boolean(fresh?.getElementById("sources"));
  if (isPreview) keepingPlace(target.closest(".source"), () => show(fresh));
  document.body.classList.toggle("renewing", isPreview);
  document.getElementById("unrenewed").hidden = isPreview;
}

async function fetchPage(signal) {
  try {
    const response = await fetch(form.action, { method: "POST", body: new FormData(form), signal });
    return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return null;
  }
}

function show(fresh) {
  const opened = [...fresh.querySelectorAll("details[id][open]")].map(({ id }) => id);
  morph(screen, fresh.querySelector(".screen"));
  for (const id of opened) document.getElementById(id).open = true;
  // A list that has been used no longer follows its markup.
  for (const option of form.querySelectorAll("option[selected]")) option.selected = true;
}

/** A question that comes or goes would move the column under the finger, and may take the focus with it. */
function keepingPlace(source, change) {
  const focused = document.activeElement;
  const { top } = focused.getBoundingClientRect();
  const grids = [...form.querySelectorAll(".grid")].map(({ id, scrollLeft }) => ({ id, scrollLeft }));
  change();
  for (const { id, scrollLeft } of grids) document.getElementById(id)?.scrollTo({ left: scrollLeft });
  const same = focused.isConnected ? focused : document.getElementById(focused.id);
  (same ?? document.getElementById(source?.id))?.focus({ preventScroll: true });
  if (form.contains(same)) scrollBy(0, same.getBoundingClientRect().top - top);
}

function showFirstDoubt(grid) {
  const doubt = grid.querySelector(".doubt");
  if (doubt && doubt.offsetLeft + doubt.offsetWidth > grid.clientWidth) grid.scrollLeft = doubt.offsetLeft - grid.clientWidth / 3;
}

form.addEventListener("change", renew);
form.addEventListener("submit", ({ submitter }) => {
  latest?.abort();
  // This page answers a POST. After the import, Back should fetch the start page rather than fail.
  if (submitter?.name === "store") history.replaceState(null, "", location.pathname);
});
form.querySelectorAll(".grid").forEach(showFirstDoubt);
document.body.classList.add("renewing");
