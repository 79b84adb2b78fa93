// The page around the canvas: its cover, its console and its media queries.

import { wordsFor } from "./words.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const reload = /** @type {HTMLElement} */ (document.getElementById("reload"));

let words = wordsFor(navigator.languages);
progress.ariaLabel = words.loading;
reload.addEventListener("click", () => location.reload());

/** @type {(value: void) => void} */
let markFirstFrame;
/** Settles once the menu is on show. */
export const firstFrame = new Promise((resolve) => {
    markFirstFrame = resolve;
});

/** @param {number} share How much of the program has come, from 0 to 1. */
export function showProgress(share) {
    progress.value = share;
}

/** Takes the cover off the canvas. */
export function showFirstFrame() {
    cover.hidden = true;
    markFirstFrame();
}

/**
 * Covers the canvas, and says why Roundel isn't running.
 * @param {keyof import("./words.js").Words} problem
 */
export function showProblem(problem) {
    message.textContent = words[problem];
    reload.textContent = words.reload;
    reload.hidden = false;
    progress.hidden = true;
    cover.hidden = false;
}

/** @param {string} details What the panic said. */
export function showCrash(details) {
    console.error(details);
    showProblem("crashed");
}

/** @param {string} tag The language that the app is in. */
export function setLanguage(tag) {
    document.documentElement.lang = tag;
    words = wordsFor([tag]);
}

/**
 * @param {boolean} isError
 * @param {string} text
 */
export function log(isError, text) {
    if (isError) {
        console.error(text);
    } else {
        console.debug(text);
    }
}

/**
 * @param {string} query A media query.
 * @returns {boolean}
 */
export function matches(query) {
    return matchMedia(query).matches;
}

/** @param {(isVisible: boolean) => void} changed Is called when the tab is hidden or shown. */
export function onVisibility(changed) {
    document.addEventListener("visibilitychange", () => changed(!document.hidden));
}
