// The page around the app: its size, its updates, its history and its links.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { SITE } from "../tools/browser.js";
import { playTicTacToe } from "./boards.js";
import { MENU, Phone, Tab, until } from "./phone.js";

const ASSEMBLE = fileURLToPath(new URL("../tools/assemble.js", import.meta.url));
const MORE_BUTTON = [354, 31];
const SHARE_BUTTON = [195, 640];
const KEEP_BUTTON = [285, 250];
const ADD_PLAYER_BUTTON = [195, 505];

/** The folders of the versions from which a tab has loaded anything. */
async function versionsIn(tab) {
    const urls = await tab.page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
    return [...new Set(urls.flatMap((url) => url.match(/\b[0-9a-f]{12}\b/) ?? []))];
}

/** Has the host serve a site that differs in one file. */
function publishUpdate(phone) {
    const [parts, site] = ["parts", "site"].map((name) => join(phone.folder, name));
    cpSync(`${SITE}-parts`, parts, { recursive: true });
    writeFileSync(join(parts, "news.txt"), "This version is newer.");

    execFileSync(process.execPath, [ASSEMBLE, parts, site]);
    phone.host.root = site;
}

test("the site is at most 16 MB, and at most 5 MB of it comes before the menu", async (t) => {
    const sizeOf = (paths) => paths.reduce((sum, path) => sum + statSync(join(SITE, path)).size, 0);
    assert.ok(sizeOf(readdirSync(SITE, { recursive: true })) <= 16e6);

    // This language has the largest fonts. The menu must work while no other large file comes.
    const phone = await Phone.start(t, { locale: "zh-TW" });
    const tab = new Tab(await phone.browser.newPage());
    await tab.page.route((url) => /\.pack$/.test(url.href) && !/roundel\.wasm|zh-TW/.test(url.href), () => undefined);
    await tab.page.goto(phone.host.url);
    await tab.started();
    await tab.tap(MENU.scores, "Scores None");

    const paths = phone.host.requests.map((path) => path.replace("/games/roundel/", "") || "index.html");
    assert.ok(sizeOf(paths) <= 5e6, `${sizeOf(paths)} bytes`);
});

test("an update comes at the next start, and a game goes on in its own version until then", async (t) => {
    const phone = await Phone.start(t);
    const playing = await phone.open();
    await playing.isKeptOffline();
    const old = await versionsIn(playing);
    await playing.tap(MENU.tictactoe, "Game None");

    publishUpdate(phone);
    const other = await phone.open();
    await until("the update", () => other.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting));
    assert.deepEqual(await versionsIn(other), old);

    await other.reload();
    const updated = await versionsIn(other);
    assert.equal(updated.length, 1);
    assert.notDeepEqual(updated, old);

    // The host no longer has the old version's Web Worker, so the reply needs the old cache.
    await playTicTacToe(playing, 2);
    const moves = await playing.savedMoves("tictactoe");
    assert.deepEqual(await versionsIn(playing), old);

    await other.page.close();
    await playing.reload();
    assert.deepEqual(await versionsIn(playing), updated);
    await until("the old version to go", async () => (await playing.page.evaluate(() => caches.keys())).length === 1);

    await playing.tap(MENU.tictactoe, "Game None");
    assert.ok((await playTicTacToe(playing)).play.board.moves.startsWith(moves.join(" ")));
});

test("it can be installed", async (t) => {
    const phone = await Phone.start(t);
    const tab = await phone.open();
    await tab.isKeptOffline();

    const session = await phone.browser.newCDPSession(tab.page);
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

for (const [lack, flag, locale, words] of [
    ["WebGL", "--disable-webgl2", "de-AT", /zeichnet mit WebGL 2/],
    ["WebAssembly", "--js-flags=--jitless", "zh-HK", /需要支援 SIMD 的 WebAssembly/],
]) {
    test(`with no ${lack}, the page says why in the player's language`, async (t) => {
        const phone = await Phone.start(t, { flags: [flag], locale });
        const page = await phone.browser.newPage();
        await page.goto(phone.host.url);
        assert.match(await until("the message", () => page.innerText("#message")), words);
    });
}

test("Back goes back one step, also after a reload, and then leaves", async (t) => {
    const tab = await (await Phone.start(t)).open();
    await tab.tap(MENU.learn, "Learn None");
    await tab.tap([100, 108], "Game None");
    await tab.back("Learn None");
    await tab.tap([24, 28], "Menu None");
    await tab.tap(MENU.players, "Menu Players");
    await tab.back("Menu None");

    await tab.tap(MENU.scores, "Scores None");
    await tab.reload();
    await until("the menu's entry", () => tab.page.evaluate(() => !history.state?.depth));
    await tab.page.goBack();
    assert.equal(tab.page.url(), "about:blank");
});

test("a name is typed with the system's keyboard", async (t) => {
    const tab = await (await Phone.start(t)).open();
    await tab.tap(MENU.players, "Menu Players");
    await tab.tap(ADD_PLAYER_BUTTON, "Menu Name");

    // A phone's keyboard sends text, with no key.
    await tab.page.keyboard.insertText("Zoë");
    await tab.page.keyboard.press("Enter");
    await until("the player", async () => (await tab.records("player")).some((player) => player.name === "Zoë"));
});

test("a link opens its game, never reaches the host, and is shared as the desktop reads it", async (t) => {
    const phone = await Phone.start(t);
    await phone.browser.grantPermissions(["clipboard-read", "clipboard-write"]);
    const fragment = "#reversi=f5d6c3d3c4&black=%3Cb%3EAnn&white=Bo";
    const tab = await phone.open(fragment);
    await tab.shows("Game None");
    assert.equal(tab.page.url(), phone.host.url);

    await tab.tap(MORE_BUTTON, "Game Study");
    await tab.tap(SHARE_BUTTON);
    const link = await until("the link", () => tab.page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(link, phone.host.url + fragment);
    assert.equal(phone.desktop("reversi", "convert", link, "--to", "transcript"), "f5d6c3d3c4\n");

    await tab.tap(MORE_BUTTON, "Game Study");
    await tab.tap(KEEP_BUTTON, "Game Keep");
    await tab.page.keyboard.press("Enter");
    const study = await until("the kept game", async () => (await tab.records("study"))[0]);
    assert.deepEqual(study.tags.slice(0, 2), ["<b>Ann", "Bo"]);
    assert.ok(phone.host.requests.every((path) => !path.includes("f5d6")));
});

test("a challenge sets its game, unranked, and a damaged one leaves the menu as it is", async (t) => {
    const tab = await (await Phone.start(t)).open("#ufo=rush&seed=oops");
    await tab.picture();
    assert.equal(tab.place, "Menu None");

    await tab.page.goto(`${tab.page.url()}#ufo=endless&difficulty=hard&motion=physics&score=9&seed=77&ruleset=3`);
    const { ranked, play } = await until("a save", async () => (await tab.records("save"))[0]);
    const { seed, mode, settings } = play.ufo.replay;
    assert.deepEqual([ranked, seed, mode, settings.difficulty], [false, 77, "endless", "hard"]);
    assert.equal(play.ufo.to_beat, 9);
});
