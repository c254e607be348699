// Opens the app when the server does not answer. `home_screen.py` puts AHEAD before this.
//
// Each version has a cache of its own, with its files and the pages that use them. A page has all
// its texts in it, so a copy is whole in one language and one version.

const PATIENCE_MS = 4000;
const MOST_TABLES = 12;
const OWN = `scorekeeper ${AHEAD.folder}`;
const PAGES = [AHEAD.start, AHEAD.newGame, AHEAD.table];

const isTable = (url) => /\/g\/[^/]+\/[^/]+$/.test(url.pathname) && !url.pathname.startsWith(`${AHEAD.start}api/`) && !url.search;
const isKept = (url) => isTable(url) || PAGES.includes(url.pathname + url.search);

const copyOf = async (address) => (await caches.match(address, { cacheName: OWN, ignoreVary: true })) ?? caches.match(address, { ignoreVary: true });

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(`scorekeeper ${AHEAD.start}static/`));

/** The addresses of the tables in a cache, the least recently stored first. */
const tablesIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url)).filter(isTable).map(({ pathname }) => pathname);

const allTables = async () => (await Promise.all((await cacheNames()).map(tablesIn))).flat();

async function forget(address, except) {
  for (const name of await cacheNames()) {
    if (name !== except) await (await caches.open(name)).delete(address, { ignoreVary: true });
  }
}

/** A page of a newer version is left to that version's worker. */
async function keep(address, response) {
  if (response.status === 404) return forget(address);
  if (response.status !== 200 || response.redirected || !(await response.clone().text()).includes(AHEAD.folder)) return;
  await (await caches.open(OWN)).put(address, response);
  await forget(address, OWN);
}

/** An unchanged table answers 304, and one whose link is gone 404. */
async function renewCopy(address) {
  const tag = (await caches.match(address, { cacheName: OWN, ignoreVary: true }))?.headers.get("ETag");
  const headers = { "Scorekeeper-Copy": "1", ...(tag && !PAGES.includes(address) && { "If-None-Match": tag }) };
  await keep(address, await fetch(address, { headers }));
}

async function renewFrom(page) {
  // The start page looks over all the tables, which brings them into this version too.
  const tables = page.pathname === AHEAD.start ? await allTables() : isTable(page) ? [page.pathname] : [];
  for (const address of [...tables, ...PAGES]) await renewCopy(address);
  for (const address of (await allTables()).slice(0, -MOST_TABLES)) await forget(address);
  // Another window may still be running an older version.
  if ((await clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  for (const name of await cacheNames()) {
    if (name !== OWN && !(await tablesIn(name)).length) await caches.delete(name);
  }
}

/** With no copy of its own: a game's link leads to its latest table, and all else to the page that explains. */
async function standIn(url) {
  const latest = (await allTables()).findLast((address) => address.startsWith(`${url.pathname}/`) && url.pathname.includes("/g/"));
  return latest ? Response.redirect(latest) : copyOf(AHEAD.newGame);
}

async function fetchAndKeep(event, url) {
  const response = await fetch(event.request);
  if (isKept(url)) event.waitUntil(keep(url.pathname, response.clone()));
  return response;
}

async function openPage(event, url) {
  const fresh = fetchAndKeep(event, url);
  const answer = fresh.catch(() => null);
  const copy = await copyOf(url.pathname + url.search);
  // Other pages, such as a large export, may well be slow.
  const isUrgent = copy || url.pathname === `${AHEAD.start}new`;
  const tooSlow = new Promise((resolve) => isUrgent && setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([answer, tooSlow]);
  // 502 and 504 come from a proxy whose app is away.
  const isAway = !response || [502, 504].includes(response.status) || (copy && response.status >= 500);
  return isAway ? (copy ?? (await standIn(url)) ?? fresh) : response;
}

async function storeAhead() {
  await (await caches.open(OWN)).addAll(AHEAD.files.map((name) => AHEAD.folder + name));
  for (const address of PAGES) await renewCopy(address);
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(storeAhead()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
// With no connection there is nothing to renew, and the old copies stay.
addEventListener("message", (event) => event.waitUntil(renewFrom(new URL(event.data)).catch(() => {})));
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(event, url));
  else if (isTable(url)) event.respondWith(fetchAndKeep(event, url));
  else if (url.pathname.startsWith(`${AHEAD.start}static/`)) event.respondWith(copyOf(request).then((copy) => copy ?? fetch(request)));
});
