// Choosing, dropping and downloading files.

/** A download's data is kept for so many milliseconds, since the browser may first ask where to put it. */
const DOWNLOAD_LIFETIME = 300_000;

/** @typedef {{name: string, bytes: Uint8Array | undefined}} GivenFile One over the limit has no bytes. */

/**
 * @param {Iterable<File>} files
 * @param {number} limit The most bytes to read from all of them together.
 * @returns {Promise<GivenFile[]>} A WTHOR file of games comes first, before its files of names.
 */
async function read(files, limit) {
    const isWthor = (/** @type {File} */ file) => Number(file.name.toLowerCase().endsWith(".wtb"));
    const given = [];
    let room = limit;

    for (const file of [...files].sort((a, b) => isWthor(b) - isWthor(a))) {
        room -= file.size;
        const bytes = room >= 0 ? new Uint8Array(await file.arrayBuffer()) : undefined;
        given.push({ name: file.name, bytes });
    }
    return given;
}

/**
 * @param {number} limit
 * @param {(files: GivenFile[]) => void} receive Is called once. It gets no file if the player cancels.
 */
export function chooseFiles(limit, receive) {
    const input = document.createElement("input");
    input.type = "file";
    input.hidden = true;

    async function finish() {
        input.remove();
        receive(await read(input.files ?? [], limit).catch(() => []));
    }
    input.addEventListener("change", finish);
    input.addEventListener("cancel", finish);

    // Safari sends no event from a field that isn't in the page.
    document.body.append(input);
    input.click();
}

/**
 * @param {number} limit
 * @param {(files: GivenFile[]) => void} receive
 */
export function onDrop(limit, receive) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
        event.preventDefault();
        receive(await read(event.dataTransfer?.files ?? [], limit).catch(() => []));
    });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME);
}
