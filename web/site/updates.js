// The page's side of the service worker, which keeps one whole version for use offline.

const WORKER = new URL("../service-worker.js", import.meta.url);
/** Roundel starts as it is if a waiting version takes longer than this to take over, in milliseconds. */
const PATIENCE = 3000;

/**
 * Has a newer version take over, if one is waiting and no other tab is using this one.
 * @returns {Promise<boolean>} Whether it has taken over, so that the page must be loaded again.
 */
export async function takeWaitingUpdate() {
    // A private window may have no service worker, or refuse to say.
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    const waiting = registration?.waiting;
    if (!waiting || !navigator.serviceWorker.controller) {
        return false;
    }

    return new Promise((resolve) => {
        const refusal = new MessageChannel();
        refusal.port1.onmessage = () => resolve(false);
        navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
        setTimeout(() => resolve(false), PATIENCE);
        waiting.postMessage("take over", [refusal.port2]);
    });
}

/**
 * Has the browser keep this version, and fetch any newer one in the background.
 * @returns {Promise<void>}
 */
export async function keepForOffline() {
    try {
        const registration = await navigator.serviceWorker?.register(WORKER);
        await registration?.update();
    } catch (error) {
        console.debug(`The site can't be updated or kept now: ${error}`);
    }
}
