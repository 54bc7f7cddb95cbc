// The service worker, which keeps the game for play with no network. `scripts/web` puts VERSION and
// FILES before this, so each build is a new worker, which takes over once the old game's tabs are closed.

/** Games in other folders of one site share its caches. */
const PREFIX = `downhaul ${registration.scope} `;
const CACHE = PREFIX + VERSION;

addEventListener("install", (event) => {
  // Each is checked with the host, so that no two builds are mixed.
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  // The first visit's own page will want its workers' scripts.
  event.waitUntil(clients.claim());
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  event.respondWith(caches.match(url, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
