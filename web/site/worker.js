// A Web Worker. It posts each report as a string, and then an object with the job's output.

import initialise, { run, supplyWeights } from "./engine.js";

/**
 * @param {{module: WebAssembly.Module, weights?: Blob, name: string, job: string}} request
 * @returns {Promise<string | undefined>}
 */
async function runJob({ module, weights, name, job }) {
    // This does nothing after the first time.
    await initialise({ module_or_path: module });

    if (weights && !supplyWeights(new Uint8Array(await weights.arrayBuffer()))) {
        throw new Error("The engine's weights are damaged.");
    }
    return run(name, job);
}

addEventListener("message", async (event) => {
    try {
        postMessage({ output: await runJob(event.data) });
    } catch (error) {
        console.error(error);
        postMessage({});
    }
});
