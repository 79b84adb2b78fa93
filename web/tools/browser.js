// Serves the built site, and opens it in Chromium as a phone would. The tests and the benchmark share this.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import sirv from "sirv";

export const SITE = fileURLToPath(new URL("../../target/web", import.meta.url));
export const UPRIGHT = { width: 390, height: 844 };

/** The site is served from a folder, as it is on most hosts. */
const FOLDER = "/games/roundel/";

/** A static host on this machine, with no special headers. */
export class Host {
    /** The folder that is being served. */
    root = SITE;
    url = "";
    /** The path of each request so far. */
    requests = /** @type {string[]} */ ([]);

    #server = createServer((request, response) => {
        const path = request.url ?? "";
        this.requests.push(path);
        request.url = path.startsWith(FOLDER) ? path.slice(FOLDER.length - 1) : "/outside";
        sirv(this.root, { dev: true })(request, response);
    });

    /** @returns {Promise<Host>} */
    async start() {
        await once(this.#server.listen(0, "127.0.0.1"), "listening");
        const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
        this.url = `http://127.0.0.1:${port}${FOLDER}`;
        return this;
    }

    stop() {
        this.#server.close();
        this.#server.closeAllConnections();
    }
}

/**
 * @param {string} profile The folder in which the browser keeps its data.
 * @param {{density?: number, flags?: string[], locale?: string}} [options]
 * @returns {Promise<import("playwright-core").BrowserContext>}
 */
export function launch(profile, { density = 1, flags = [], locale = "en-GB" } = {}) {
    return chromium.launchPersistentContext(profile, {
        executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
        // With no GPU, WebGL needs the first. Without the second, the canvas is told the wrong size.
        args: ["--enable-unsafe-swiftshader", `--force-device-scale-factor=${density}`, ...flags],
        viewport: UPRIGHT,
        deviceScaleFactor: density,
        hasTouch: true,
        isMobile: true,
        locale,
    });
}
