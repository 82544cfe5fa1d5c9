// Keeps a whole copy of the site, so that it plays with the network off.
//
// A new version takes over only once all of it is stored, and only for pages opened from then on.
// Pages already open go on with their own files, which stay until the last such page has gone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const FAMILY = `treize ${ROOT} `; // one origin may hold several sites
const CACHE = FAMILY + SITE.version;

worker.addEventListener("install", (event) =>
  event.waitUntil(storeSite().then(() => worker.skipWaiting())),
);
worker.addEventListener("message", (event) => event.waitUntil(restoreSite()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  if (request.mode === "navigate") {
    event.respondWith(page(request));
    event.waitUntil(dropOldVersions(event.resultingClientId));
  } else {
    event.respondWith(file(request));
  }
});

/** The pages come last, so that one is stored only if all that it needs is. */
async function storeSite() {
  const cache = await caches.open(CACHE);
  /** @param {string} path @param {(url: string) => Promise<Response>} get */
  const store = async (path, get) => cache.put(ROOT + path, await get(ROOT + path));
  await Promise.all([
    ...SITE.lasting.map((path) => store(path, lastingFile)),
    store("manifest.webmanifest", (url) => download(url, "no-cache")),
  ]);
  await Promise.all(SITE.pages.map((path) => store(path, freshPage)));
}

/**
 * A browser may empty the caches and keep the worker, as WebKit does in a private session once the
 * site's last page has closed. So each visit asks for this.
 */
async function restoreSite() {
  const stored = SITE.pages.map((path) => caches.match(ROOT + path, { cacheName: CACHE }));
  if ((await Promise.all(stored)).every(Boolean)) return;
  await caches.delete(CACHE); // WebKit ignores a put over an entry that it has lost
  await storeSite();
}

/** @param {string} url @param {RequestCache} cache */
async function download(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** @param {string} url */
async function lastingFile(url) {
  const stored = await caches.match(url, { ignoreVary: true });
  const response = stored ?? (await download(url, "default"));
  // Some hosts answer for a missing file with the home page.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (isPage && !url.endsWith(".html")) throw new Error(`${url} is missing`);
  return response;
}

/** While a host is half updated the install fails, and the next visit tries again.
 * @param {string} url */
async function freshPage(url) {
  const html = await (await download(url, "reload")).text();
  if (!html.includes(SITE.static)) throw new Error(`${url} belongs to another version`);
  return new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });
}

/** @param {Request} request */
async function page(request) {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(ROOT.length).replace(/index\.html$/, "");
  if (SITE.pages.includes(`${path}/`)) return Response.redirect(`${ROOT}${path}/${search}`);
  return (await caches.match(ROOT + path, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {Request} request */
async function file(request) {
  const current = await caches.match(request.url, { cacheName: CACHE, ignoreVary: true });
  return current ?? (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

/** @param {string} id the page that is being opened */
async function dropOldVersions(id) {
  if (!(await worker.clients.get(id))) return;
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some((page) => page.id !== id && page.url.startsWith(ROOT))) return;
  const names = await caches.keys();
  if (worker.registration.installing || worker.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
