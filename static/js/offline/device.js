// What browsers offer only on https or localhost: opening offline, and keeping the screen on.

import { recall, remember } from "./storage.js";

async function keepCopies() {
  const home = new URL(".", document.querySelector("link[rel=manifest]").href);
  await navigator.serviceWorker.register(new URL("service-worker.js", home));
  if (!document.querySelector("[data-live]") && location.href !== home.href) return;

  // A page only works with the scripts of its own version, so each version has its own cache.
  const version = `scorekeeper ${new URL("..", import.meta.url).pathname}`;
  const cache = await caches.open(version);
  addEventListener("updated", ({ detail: response }) => cache.put(location.href, response));
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  await cache.addAll([location.href, ...new Set(files.filter((name) => name.includes("/static/")))]);
  for (const name of await caches.keys()) {
    if (name.startsWith("scorekeeper ") && name !== version) await caches.delete(name);
  }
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
