// The service worker, which keeps one whole edition of the code-free pages for use offline.
// The build puts EDITION, FILES and PAGES above this line.

const PREFIX = `pophop ${self.registration.scope} `;
const CACHE = PREFIX + EDITION;
const PATIENCE_MS = 4000;
const here = (path) => new URL(path, self.registration.scope).href;

// If any file fails, nothing is stored, and the earlier edition stays.
self.oninstall = (event) => {
  const addresses = [...FILES, ...PAGES].map((name) => here(`${EDITION}/${name}`));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(addresses)).then(() => self.skipWaiting()));
};

self.onactivate = (event) => {
  const dropOlder = (names) => Promise.all(names.filter((n) => n.startsWith(PREFIX) && n !== CACHE).map((n) => caches.delete(n)));
  event.waitUntil(caches.keys().then(dropOlder).then(() => self.clients.claim()));
};

const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

// The host is asked first, so that an old copy never hides a corrected lesson.
async function newestPage(request, page) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resume) => setTimeout(resume, PATIENCE_MS));
  const reply = await Promise.race([fresh, late]).catch(() => null);
  if (reply && reply.status < 500) return reply;
  const copy = await kept(here(`${EDITION}/${page}`));
  return copy ? new Response(copy.body, { headers: { "Content-Type": "text/html" } }) : fresh;
}

self.onfetch = (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(self.registration.scope, "");
  const page = PAGES.find((name) => name === `${path || "index"}`.replace(/(\.html)?$/, ".html"));
  if (request.mode === "navigate" && page) {
    event.respondWith(newestPage(request, page));
  } else if (path.startsWith(`${EDITION}/`)) {
    event.respondWith(kept(request).then((copy) => copy ?? fetch(request)));
  }
};
