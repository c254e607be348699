// What browsers offer only on https or localhost: opening offline, and keeping the screen on.

import { recall, remember } from "./storage.js";

async function keepCopies() {
  const home = new URL(".", document.querySelector("link[rel=manifest]").href);
  await navigator.serviceWorker.register(new URL("service-worker.js", home));
  const { active } = await navigator.serviceWorker.ready;
  const renew = () => (navigator.serviceWorker.controller ?? active).postMessage(location.href);
  if (!document.querySelector("[data-polled]") && location.href !== home.href) return;
  renew();
  navigator.serviceWorker.addEventListener("controllerchange", renew);
  // A page that was loading when the worker began is not its own, so the worker misses its polls.
  addEventListener("updated", () => navigator.serviceWorker.controller || renew());
  // The start page's copy then has the score as it was when the phone was put away.
  document.addEventListener("visibilitychange", () => document.hidden && renew());
}

function offerWakeLock(label) {
  const box = label.querySelector("input");
  let lock;
  // The browser lets go of the lock whenever the page is hidden.
  async function apply() {
    lock?.release();
    if (!box.checked || document.hidden) return;
    lock = await navigator.wakeLock.request("screen").catch(() => {
      box.checked = false;
    });
  }
  label.hidden = false;
  box.checked = recall("awake");
  box.addEventListener("change", () => {
    remember("awake", box.checked);
    apply();
  });
  document.addEventListener("visibilitychange", apply);
  apply();
}

const wakeSwitch = document.getElementById("awake");
if (wakeSwitch && navigator.wakeLock) offerWakeLock(wakeSwitch);
// Offline, or with storage full, there is no new copy to make, and the old one stays.
if (navigator.serviceWorker) keepCopies().catch(() => {});
// Otherwise a browser that is short of room may clear hands that wait.
if (document.getElementById("game")) navigator.storage?.persist?.();
