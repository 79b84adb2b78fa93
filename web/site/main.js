// Starts Roundel, or says why it can't run.

import { fetchAsset } from "./assets.js";
import { PROGRAM_BYTES, VERSION } from "./build.js";
import { firstFrame, showProblem, showProgress } from "./page.js";
import initialise, { fetchFonts, load, start } from "./roundel.js";
import { prepareWorkers } from "./workers.js";

// The least module that uses SIMD. Its one function takes a vector.
const SIMD_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

/** @returns {boolean} */
function hasWebAssembly() {
    return "WebAssembly" in window && "DecompressionStream" in window && WebAssembly.validate(SIMD_MODULE);
}

/** @returns {boolean} */
function hasWebGl() {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return context !== null;
}

/** Starts the app's event loop, which goes on after this returns. */
function startApp() {
    try {
        start();
    } catch (error) {
        // winit gets out of its loop by throwing this.
        if (!String(error).includes("Using exceptions for control flow")) {
            throw error;
        }
    }
}

/**
 * Has the browser keep this version, and fetch any newer one for the next start.
 * @returns {Promise<void>}
 */
async function keepForOffline() {
    // A private window may have no service worker, and there may be no network.
    try {
        navigator.serviceWorker.controller?.postMessage(VERSION);
        const registration = await navigator.serviceWorker.register(new URL("../service-worker.js", import.meta.url));
        await registration.update();
    } catch (error) {
        console.debug(`The site can't be kept or updated now: ${error}`);
    }
}

/** @returns {Promise<void>} */
async function run() {
    if (!hasWebAssembly()) {
        showProblem("noWebAssembly");
        return;
    }
    if (!hasWebGl()) {
        showProblem("noWebGl");
        return;
    }

    const program = fetchAsset("roundel.wasm", (bytes) => showProgress(bytes / PROGRAM_BYTES));
    await initialise({ module_or_path: program });
    await load();
    startApp();

    await firstFrame;
    await Promise.allSettled([fetchFonts(), prepareWorkers()]);
    await keepForOffline();
}

// A phone takes the GPU's memory from a tab in the background. The game goes on from its save.
document.getElementById("canvas")?.addEventListener("webglcontextrestored", () => location.reload());
document.getElementById("canvas")?.addEventListener("webglcontextlost", (event) => event.preventDefault());

run().catch((error) => {
    console.error(error);
    showProblem("notLoaded");
});
