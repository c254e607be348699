// Opens a page from its last copy when the server does not answer. `device.js` makes the copies.

const PATIENCE_MS = 4000;

const copyOf = (request) => caches.match(request, { ignoreVary: true });

async function forget(request) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(request, { ignoreVary: true });
}

async function openPage(request) {
  const fresh = fetch(request);
  const copy = await copyOf(request);
  if (!copy) return fresh;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => null), tooSlow]);
  if (response?.status === 404) await forget(request);
  return response && response.status < 500 ? response : copy;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (request.url.includes("/static/")) event.respondWith(copyOf(request).then((copy) => copy ?? fetch(request)));
});
