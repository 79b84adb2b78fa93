// Keeps the site for use offline.
//
// Each version has a folder that is named by its hash, and a cache. A tab that starts gets the page of
// the newest version that is whole, and that page asks only for its own folder. So two versions can't
// mix, and it doesn't matter which version's worker is answering.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `tools/assemble.js` fills these in.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const { scope } = worker.registration;
/** One host may have several copies of the site, and they share its caches. */
const CACHE_PREFIX = `roundel ${scope} `;
const PAGES = ["./", "index.html"].map((name) => new URL(name, scope).pathname);

/** @returns {Promise<void>} Stores all of this version's files, or else none. */
async function fetchAll() {
    // A version that is published again must become the newest.
    await caches.delete(CACHE_PREFIX + VERSION);
    const cache = await caches.open(CACHE_PREFIX + VERSION);
    await cache.addAll(FILES);
}

/** @returns {Promise<string[]>} The versions that have a cache, the oldest first. */
async function listVersions() {
    const names = await caches.keys();
    return names.filter((name) => name.startsWith(CACHE_PREFIX)).map((name) => name.slice(CACHE_PREFIX.length));
}

/** @returns {Promise<Response | undefined>} */
async function newestPage() {
    for (const version of (await listVersions()).reverse()) {
        const page = await caches.match(`${version}/page.txt`, { ignoreVary: true });
        if (page) {
            return new Response(page.body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
        }
    }
    return undefined;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
    const isPage = PAGES.includes(new URL(request.url).pathname);
    const kept = isPage ? await newestPage() : await caches.match(request, { ignoreVary: true });
    return kept ?? fetch(request);
}

/**
 * A tab sends its version once it has started. Older ones go, unless another tab may be using them.
 * @param {string} version
 * @returns {Promise<void>}
 */
async function dropVersionsBefore(version) {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const versions = await listVersions();
    if (tabs.filter((tab) => tab.url.startsWith(scope)).length > 1 || !versions.includes(version)) {
        return;
    }

    for (const old of versions.slice(0, versions.indexOf(version))) {
        await caches.delete(CACHE_PREFIX + old);
    }
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropVersionsBefore(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
