// Fetches the large files of this version.
//
// Each is gzipped as `NAME.pack`, so it is small on any host. A name that ended in `.gz` would make
// some hosts tell the browser to unpack it too.

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Gets how many packed bytes have come so far.
 * @returns {Promise<Response>} The unpacked file.
 */
export async function fetchAsset(name, onProgress) {
    const response = await fetch(new URL(`${name}.pack`, import.meta.url));
    if (!response.ok || !response.body) {
        throw new Error(`${name}: ${response.status}`);
    }

    let count = 0;
    const counter = new TransformStream({
        transform(chunk, controller) {
            count += chunk.byteLength;
            onProgress?.(count);
            controller.enqueue(chunk);
        },
    });

    const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(unpacked, { headers: { "Content-Type": type } });
}

/**
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
export async function fetchBytes(name) {
    const response = await fetchAsset(name);
    return new Uint8Array(await response.arrayBuffer());
}
