// The clipboard, and the browser's sheet for sharing.

/** A picture is copied with so many pixels to each of its own. */
const PICTURE_DENSITY = 2;

/** @returns {Promise<string>} Fails if the player doesn't allow it. */
export function readText() {
    return navigator.clipboard.readText();
}

/**
 * @param {Record<string, string | Promise<Blob>>} contents By their types.
 * @returns {boolean} Whether the browser allows it. It does on a secure page, just after a press.
 */
function copy(contents) {
    if (!navigator.clipboard || !("ClipboardItem" in window) || navigator.userActivation?.isActive === false) {
        return false;
    }
    navigator.clipboard.write([new ClipboardItem(contents)]).catch(console.error);
    return true;
}

/**
 * @param {string} text
 * @returns {boolean}
 */
export function copyText(text) {
    return copy({ "text/plain": Promise.resolve(new Blob([text], { type: "text/plain" })) });
}

/**
 * @param {string} svg
 * @returns {boolean}
 */
export function copyPicture(svg) {
    return copy({ "image/png": asPng(svg) });
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function asPng(svg) {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await image.decode().finally(() => URL.revokeObjectURL(image.src));

    const canvas = new OffscreenCanvas(image.width * PICTURE_DENSITY, image.height * PICTURE_DENSITY);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.convertToBlob();
}

/**
 * Offers a link to this site in the browser's sheet, or else copies it.
 * @param {string} fragment
 * @returns {Promise<boolean>} Whether it was copied. Fails if neither is possible.
 */
export async function shareLink(fragment) {
    const url = new URL(`../${fragment}`, import.meta.url).href;

    if (navigator.canShare?.({ url })) {
        try {
            await navigator.share({ url });
            return false;
        } catch (error) {
            const isCancelled = error instanceof DOMException && error.name === "AbortError";
            if (isCancelled) {
                return false;
            }
        }
    }

    await navigator.clipboard.writeText(url);
    return true;
}
