// A player with a phone. The app is a canvas, so it is tapped at known places, and the tests read
// its log, its pixels and its database.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Host, launch } from "../tools/browser.js";

/** @typedef {[number, number]} Point */

/** Nothing that a test waits for takes so many milliseconds, even on a busy machine. */
const TIMEOUT = 90_000;

/** @type {Record<string, Point>} */
export const MENU = {
    tictactoe: [294, 248],
    reversi: [294, 489],
    ufo: [294, 730],
    players: [130, 31],
    learn: [242, 31],
    scores: [298, 31],
    settings: [354, 31],
};

/** @type {Record<string, Point>} With the phone on its side. */
export const SETTINGS = { backUp: [540, 320], restore: [740, 320] };

/**
 * Waits until `find` gives something, and returns that.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} find
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, find) {
    const deadline = Date.now() + TIMEOUT;
    for (;;) {
        const found = await find();
        if (found) {
            return found;
        }
        assert.ok(Date.now() < deadline, `timed out while waiting for ${what}`);
        await sleep(100);
    }
}

/** One tab. */
export class Tab {
    /** The screen and the sheet that are on show, such as `Menu None`. */
    place = "";

    /** @param {import("playwright-core").Page} page */
    constructor(page) {
        this.page = page;
        page.on("console", (message) => {
            this.place = message.text().match(/^showing (.*)/)?.[1] ?? this.place;
        });
    }

    /** @param {string} place */
    async shows(place) {
        await until(`${place}, in place of ${this.place}`, () => this.place === place);
        await this.drawn();
    }

    /** Waits until what has happened so far has been drawn. */
    async drawn() {
        await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    }

    async started() {
        await this.page.waitForSelector("#cover", { state: "hidden", timeout: TIMEOUT });
        await this.drawn();
    }

    async reload() {
        this.place = "";
        await this.page.reload();
        await this.started();
    }

    /**
     * @param {Point} point
     * @param {string} [place] Where that leads.
     */
    async tap([x, y], place) {
        await this.page.touchscreen.tap(x, y);
        await (place ? this.shows(place) : this.drawn());
    }

    /** @param {string} place Where the browser's Back leads. */
    async back(place) {
        await this.page.evaluate(() => history.back());
        await this.shows(place);
    }

    /** @returns {Promise<Buffer>} The screen, once it has stopped changing. */
    async picture() {
        let last = Buffer.of();
        return until("a still screen", async () => {
            const before = last;
            await sleep(400);
            last = await this.page.screenshot();
            return last.equals(before) ? last : undefined;
        });
    }

    /** @returns {Promise<Record<string, string>>} The text of each file in the database. */
    files() {
        return this.page.evaluate(async () => {
            /** @param {IDBRequest} request */
            const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));

            const database = await answer(indexedDB.open("roundel"));
            const store = database.transaction("files").objectStore("files");
            const [paths, contents] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
            database.close();
            return Object.fromEntries(paths.map((path, index) => [path, new TextDecoder().decode(contents[index])]));
        });
    }

    /**
     * @param {string} type
     * @returns {Promise<any[]>} The newest version of each stored record of that type, the oldest first.
     */
    async records(type) {
        const files = Object.entries(await this.files()).filter(([path]) => path.startsWith("data/records/"));
        const lines = files.flatMap(([, text]) => text.trim().split("\n"));
        const records = lines.map((line) => JSON.parse(line)).filter((record) => record.type === type);

        records.sort((a, b) => a.order - b.order);
        return [...new Map(records.map((record) => [record.id, record])).values()];
    }

    /**
     * @param {string} game
     * @returns {Promise<string[]>} The moves of the latest save of a board game.
     */
    async savedMoves(game) {
        const save = (await this.records("save")).findLast((record) => record.play[game]);
        return save?.play[game].moves.split(" ") ?? [];
    }

    /**
     * Taps, and hands a file to the dialog that opens.
     * @param {() => Promise<unknown>} press
     * @param {string} path
     */
    async give(press, path) {
        const chooser = this.page.waitForEvent("filechooser");
        await press();
        await (await chooser).setFiles(path);
    }

    /**
     * @param {Point} button
     * @returns {Promise<string>} The path of the file that the button has downloaded.
     */
    async download(button) {
        const download = this.page.waitForEvent("download");
        await this.tap(button);
        return (await download).path();
    }

    /** Opens Settings with the phone on its side, where the buttons for backups need no scrolling. */
    async openBackups() {
        await this.tap(MENU.settings, "Settings None");
        await this.page.setViewportSize({ width: 844, height: 390 });
        await this.picture();
    }

    /** @param {string} path A backup, which is restored from Settings. */
    async restore(path) {
        await this.openBackups();
        await this.give(() => this.tap(SETTINGS.restore), path);
        await this.shows("Settings Restore");
        await this.page.keyboard.press("Enter");
        await this.shows("Settings None");
    }

    async isKeptOffline() {
        await until("the service worker", () => this.page.evaluate(() => navigator.serviceWorker.controller !== null));
    }
}

/** A browser with data of its own, and a host for it. */
export class Phone {
    /** Each error on a console, and each request to another host. */
    faults = /** @type {string[]} */ ([]);
    folder = mkdtempSync(join(tmpdir(), "roundel-"));
    host = new Host();

    /**
     * The test fails at its end if there has been a fault.
     * @param {import("node:test").TestContext} test
     * @param {Parameters<typeof launch>[1]} [options]
     * @returns {Promise<Phone>}
     */
    static async start(test, options) {
        const phone = new Phone();
        test.after(async () => {
            await phone.browser?.close();
            phone.host.stop();
            rmSync(phone.folder, { recursive: true });
            assert.deepEqual(phone.faults, []);
        });

        await phone.host.start();
        await phone.restart(options);
        return phone;
    }

    /** @param {Parameters<typeof launch>[1]} [options] */
    async restart(options) {
        await this.browser?.close();
        this.browser = await launch(join(this.folder, "profile"), options);

        this.browser.on("weberror", (error) => this.faults.push(String(error.error())));
        this.browser.on("console", (message) => {
            if (message.type() === "error") {
                this.faults.push(message.text());
            }
        });
        this.browser.on("request", (request) => {
            if (!request.url().replace("blob:", "").startsWith(new URL(this.host.url).origin)) {
                this.faults.push(request.url());
            }
        });
    }

    /**
     * @param {string} [fragment]
     * @returns {Promise<Tab>} A new tab, with Roundel started in it.
     */
    async open(fragment = "") {
        const tab = new Tab(await this.browser.newPage());
        await tab.page.goto(this.host.url + fragment);
        await tab.started();
        return tab;
    }

    /**
     * Runs the desktop's `roundel-cli`, on a data folder of its own.
     * @param {...string} words
     * @returns {string}
     */
    desktop(...words) {
        const env = { ...process.env, ROUNDEL_DATA_DIR: join(this.folder, "desktop") };
        return execFileSync(process.env.ROUNDEL_CLI ?? "roundel-cli", words, { env, encoding: "utf8", stdio: "pipe" });
    }
}
