// Keeps one whole version of the site, and answers from it.
//
// Each version's files are in a folder that is named by their hash, so two versions can't mix. A new
// version waits until no tab uses the old one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `tools/assemble.js` fills these in.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

/** One host may have several copies of the site, and they share its caches. */
const CACHE_PREFIX = `roundel ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;
const PAGES = ["./", "index.html"].map((name) => new URL(name, worker.registration.scope).pathname);

/** @returns {Promise<void>} Fails unless every file has come. */
async function fetchAll() {
    const cache = await caches.open(CACHE);
    await cache.addAll(FILES);
}

/** @returns {Promise<void>} */
async function replaceOldVersions() {
    for (const name of await caches.keys()) {
        if (name.startsWith(CACHE_PREFIX) && name !== CACHE) {
            await caches.delete(name);
        }
    }
    await worker.clients.claim();
}

/**
 * A tab that is just starting asks for this, and is answered if it is refused.
 * @param {MessagePort} refusal
 * @returns {Promise<void>}
 */
async function takeOverIfAlone(refusal) {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length > 1) {
        refusal.postMessage("another tab is open");
    } else {
        await worker.skipWaiting();
    }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
    const isPage = PAGES.includes(new URL(request.url).pathname);
    const cache = await caches.open(CACHE);
    const kept = await cache.match(isPage ? `${VERSION}/page.txt` : request, { ignoreVary: true });

    if (kept && isPage) {
        return new Response(kept.body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
    }
    return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOldVersions()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
