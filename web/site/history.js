// Gives the browser's history one entry for each step that the app can go back.

/** How many steps the app can go back. */
let depth = 0;
/** The page has asked to go to another entry, and hasn't arrived yet. */
let isTravelling = false;
/** A link is still in the address until the app has started to watch. */
let isWatching = false;

/** @returns {number} */
function depthOfEntry() {
    return history.state?.depth ?? 0;
}

/** Adds or leaves entries until the current one matches the app. */
function catchUp() {
    if (!isWatching || isTravelling) {
        return;
    }

    if (depthOfEntry() > depth) {
        isTravelling = true;
        history.go(depth - depthOfEntry());
    }
    while (depthOfEntry() < depth) {
        history.pushState({ depth: depthOfEntry() + 1 }, "");
    }
}

/** @param {number} steps */
export function setDepth(steps) {
    if (steps !== depth) {
        depth = steps;
        catchUp();
    }
}

/**
 * @param {(steps: number) => void} stepBack
 * @param {(fragment: string) => void} openLink
 */
export function watchHistory(stepBack, openLink) {
    function follow() {
        const fragment = location.hash;
        const steps = isTravelling ? 0 : depth - depthOfEntry();
        isTravelling = true;

        if (fragment) {
            // Without the link in the address, a reload goes on with the game rather than start it again.
            history.replaceState({ depth }, "", location.pathname + location.search);
            openLink(fragment);
        } else if (steps > 0) {
            stepBack(steps);
        }

        isTravelling = false;
        catchUp();
    }

    isWatching = true;
    addEventListener("popstate", follow);
    follow();
}
