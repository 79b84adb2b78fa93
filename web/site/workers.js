// Hands each job to a Web Worker. A job is stopped by ending its worker, which shares no memory.

import { fetchAsset } from "./assets.js";

/** So many workers wait for another job. Each may hold the weights, which take 12 MB. */
const MOST_IDLE = 2;

/** @type {Worker[]} */
const idle = [];
/** @type {WeakSet<Worker>} */
const haveWeights = new WeakSet();

/**
 * Remembers what `make` gives, unless it fails.
 * @template T
 * @param {() => Promise<T>} make
 * @returns {() => Promise<T>}
 */
function once(make) {
    /** @type {Promise<T> | undefined} */
    let made;
    return () => {
        made ??= make().catch((error) => {
            made = undefined;
            throw error;
        });
        return made;
    };
}

const program = once(() => WebAssembly.compileStreaming(fetchAsset("engine.wasm")));
// A blob goes to a worker without being copied on the page's thread.
const weights = once(async () => (await fetchAsset("weights.bin")).blob());

/** @returns {Promise<unknown>} Settles once a worker can start with no download. */
export function prepareWorkers() {
    return Promise.all([program(), weights()]);
}

/**
 * @param {string} name
 * @param {string} job
 * @param {boolean} needsWeights
 * @param {(value: string | undefined, isLast: boolean) => void} receive A missing last value is a failure.
 * @returns {() => void} Stops the job. `receive` is never called after that.
 */
export function startJob(name, job, needsWeights, receive) {
    /** @type {Worker | undefined} */
    let worker;
    let isRunning = true;

    /** @param {string | undefined} value */
    function finish(value) {
        if (!isRunning) {
            return;
        }

        if (worker && value !== undefined && idle.length < MOST_IDLE) {
            idle.push(worker);
            worker = undefined;
        }
        stop();
        receive(value, true);
    }

    function stop() {
        isRunning = false;
        worker?.terminate();
        worker = undefined;
    }

    /** @param {MessageEvent<string | {output?: string}>} event */
    function onMessage({ data }) {
        if (typeof data !== "string") {
            finish(data.output);
        } else if (isRunning) {
            receive(data, false);
        }
    }

    async function begin() {
        const module = await program();
        const blob = needsWeights ? await weights() : undefined;
        if (!isRunning) {
            return;
        }

        worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        worker.onmessage = onMessage;
        worker.onerror = () => finish(undefined);

        worker.postMessage({ module, weights: haveWeights.has(worker) ? undefined : blob, name, job });
        if (blob) {
            haveWeights.add(worker);
        }
    }

    begin().catch(() => finish(undefined));
    return stop;
}
