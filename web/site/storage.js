// What keeps the stored games safe, apart from the database itself.

const WEEK = 7 * 24 * 60 * 60 * 1000;
/** Under this key is the time at which the player was last warned. */
const WARNED_AT = "roundel-warned-at";

const channel = new BroadcastChannel("roundel");
/** The paths that other tabs have changed while this one was starting. */
const missed = /** @type {string[]} */ ([]);
/** @type {(paths: string[]) => void} */
let takeChanges = (paths) => {
    missed.push(...paths);
};
channel.addEventListener("message", (event) => takeChanges(event.data));

let hasAskedToPersist = false;
let hasUnsaved = false;

addEventListener("beforeunload", (event) => {
    if (hasUnsaved) {
        event.preventDefault();
    }
});

/** @param {string[]} paths The files that this tab has just committed. */
export function announceChanges(paths) {
    channel.postMessage(paths);

    // Firefox asks the player, so this waits until they have done something that is worth keeping.
    if (!hasAskedToPersist && navigator.userActivation?.hasBeenActive !== false) {
        hasAskedToPersist = true;
        navigator.storage?.persist().catch(console.debug);
    }
}

/** @param {(paths: string[]) => void} receive Gets the files that another tab has committed. */
export function onChanges(receive) {
    takeChanges = receive;
    if (missed.length > 0) {
        receive(missed);
    }
}

/** @param {boolean} value While it is true, the browser asks before the page is closed. */
export function setUnsaved(value) {
    hasUnsaved = value;
}

/**
 * WebKit erases a site's data after seven days of use in which the player hasn't touched that site,
 * unless the site is installed. Every browser on an iPhone is WebKit.
 * @returns {boolean} True at most once a week.
 */
export function isErasureWarningDue() {
    const isWebKit = navigator.vendor.startsWith("Apple");
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    if (!isWebKit || isInstalled) {
        return false;
    }

    try {
        if (Date.now() - Number(localStorage.getItem(WARNED_AT)) < WEEK) {
            return false;
        }
        localStorage.setItem(WARNED_AT, String(Date.now()));
    } catch (error) {
        console.debug(`The warning will come again: ${error}`);
    }
    return true;
}
