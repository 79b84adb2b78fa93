// Nothing is lost: offline, in two tabs, after a kill, or when the browser won't store.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { UPRIGHT } from "../tools/browser.js";
import { playTicTacToe, reversiSquareAt } from "./boards.js";
import { MENU, Phone, SETTINGS, until } from "./phone.js";

const DESKTOP_BACKUP = fileURLToPath(new URL("../../tests/releases/c5bb1af/backup.jsonl", import.meta.url));
const NOTICE_BACK_UP = [291, 807];
const MIDDLE_CELL = [195, 261];

/** The ids and scores that the desktop lists. */
function desktopScores(phone) {
    const scores = JSON.parse(phone.desktop("scores", "--format", "json"));
    return scores.map(({ id, score }) => [id, score]).sort();
}

test("after a restart with no server, the scores are there and the engine plays", async (t) => {
    const phone = await Phone.start(t);
    const tab = await phone.open();
    await tab.tap(MENU.scores, "Scores None");
    const noScores = await tab.picture();
    await tab.back("Menu None");

    await tab.tap(MENU.tictactoe, "Game None");
    await playTicTacToe(tab);
    await tab.back("Menu None");
    await tab.tap(MENU.scores, "Scores None");
    const scores = await tab.picture();
    await tab.isKeptOffline();

    phone.host.stop();
    await phone.restart();
    const offline = await phone.open();
    await offline.tap(MENU.scores, "Scores None");
    assert.ok(!scores.equals(noScores));
    assert.ok(scores.equals(await offline.picture()));

    await offline.back("Menu None");
    await offline.tap(MENU.reversi, "Game None");
    await offline.tap(reversiSquareAt("f5"));
    await until("the computer's move", async () => (await offline.savedMoves("reversi")).length === 2);
});

test("two tabs keep each other's games, and one shows what the other has stored", async (t) => {
    const phone = await Phone.start(t);
    const [first, second] = [await phone.open(), await phone.open()];
    await first.tap(MENU.reversi, "Game None");
    await second.tap(MENU.tictactoe, "Game None");

    await playTicTacToe(second, 2);
    await first.tap(reversiSquareAt("f5"));
    const result = await playTicTacToe(second);
    await until("the reply in Reversi", async () => (await first.savedMoves("reversi")).length === 2);

    // A backup is made from what a tab knows, and this one has never been reloaded.
    await first.back("Menu None");
    await first.openBackups();
    phone.desktop("restore", await first.download(SETTINGS.backUp));
    assert.deepEqual(desktopScores(phone), [[result.id, null]]);
});

test("a tab that is killed goes on from its last move", async (t) => {
    const phone = await Phone.start(t);
    const tab = await phone.open();
    await tab.tap(MENU.tictactoe, "Game None");
    await tab.tap(MIDDLE_CELL);
    await tab.picture();

    const session = await phone.browser.newCDPSession(tab.page);
    session.send("Page.crash").catch(() => undefined);
    await tab.page.waitForEvent("crash");

    const next = await phone.open();
    await next.tap(MENU.tictactoe, "Game None");
    assert.match((await playTicTacToe(next)).play.board.moves, /^5 /);
});

test("a desktop's backup is restored, and the browser's backup has all its results", async (t) => {
    const phone = await Phone.start(t);
    const tab = await phone.open();
    await tab.restore(DESKTOP_BACKUP);
    await until("the results", async () => (await tab.records("result")).length === 26);

    phone.desktop("restore", await tab.download(SETTINGS.backUp));
    const throughBrowser = desktopScores(phone);
    phone.desktop("restore", DESKTOP_BACKUP);
    assert.equal(throughBrowser.length, 26);
    assert.deepEqual(desktopScores(phone), throughBrowser);
});

test("a desktop's replay earns the same score in the browser", async (t) => {
    const phone = await Phone.start(t);
    const path = join(phone.folder, "game.jsonl");
    const options = ["--mode", "rush", "--seed", "3", "--player", "3.7", "--replay", path, "--json"];
    const { score } = JSON.parse(phone.desktop("ufo", "simulate", ...options));

    // A save holds no score. The browser plays its inputs again, finds the game over, and stores the result.
    const { id, replay } = JSON.parse(readFileSync(path, "utf8"));
    const save = { format: 2, type: "save", id, ranked: false, presses: [0, 0, 0], play: { ufo: { replay } } };
    writeFileSync(path, `${JSON.stringify({ ...save, player: "Player 1", at: new Date(), order: 1 })}\n`);

    const tab = await phone.open();
    await tab.restore(path);
    await tab.page.setViewportSize(UPRIGHT);
    await tab.back("Menu None");
    await tab.picture();
    await tab.tap(MENU.ufo, "Game None");
    assert.equal((await until("the result", async () => (await tab.records("result"))[0])).score, score);
});

test("when storage is full, a backup is offered, and the game is stored once there is room", async (t) => {
    const phone = await Phone.start(t);
    const session = await phone.browser.newCDPSession(phone.browser.pages()[0]);
    const origin = new URL(phone.host.url).origin;
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });

    const tab = await phone.open();
    await tab.tap(MENU.tictactoe, "Game None");
    await tab.tap(MIDDLE_CELL);
    await tab.picture();
    assert.match(readFileSync(await tab.download(NOTICE_BACK_UP), "utf8"), /"moves":"5/);
    assert.deepEqual(await tab.savedMoves("tictactoe"), []);

    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await until("the save", async () => (await tab.savedMoves("tictactoe"))[0] === "5");
});

test("when storage is refused, games can be played and a backup is offered", async (t) => {
    const phone = await Phone.start(t);
    await phone.browser.addInitScript(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("refused", "SecurityError");
        };
    });

    const tab = await phone.open();
    await tab.tap(MENU.tictactoe, "Game None");
    await tab.tap(MIDDLE_CELL);
    await tab.picture();
    assert.match(readFileSync(await tab.download(NOTICE_BACK_UP), "utf8"), /"moves":"5/);
});

test("WebKit's players are offered a backup, but not again in the same week", async (t) => {
    const phone = await Phone.start(t);
    await phone.browser.addInitScript(() => {
        Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    });

    const tab = await phone.open();
    const warned = await tab.picture();
    assert.match(readFileSync(await tab.download(NOTICE_BACK_UP), "utf8"), /^\{"format":2/);

    await tab.reload();
    assert.ok(!warned.equals(await tab.picture()));
});
