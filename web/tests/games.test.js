// Each game, from the menu to its end.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { play, playTicTacToe, reversiSquareAt, ultimateMove } from "./boards.js";
import { MENU, Phone, until } from "./phone.js";

const TIC_TAC_TOE_OPTIONS = [130, 248];
const ULTIMATE_CHOICE = [280, 222];
const START_BUTTON = [195, 670];
const LATEST_GAME = [195, 615];

test("tic-tac-toe is played to its end, and stored", async (t) => {
    const tab = await (await Phone.start(t)).open();
    await tab.tap(MENU.tictactoe, "Game None");
    const result = await playTicTacToe(tab);

    assert.deepEqual([result.game, result.input, result.ranked], ["tictactoe", "touch", true]);
    assert.match(result.play.board.moves, /^1( \d){4,8}$/);
});

test("Ultimate is played to its end", async (t) => {
    const tab = await (await Phone.start(t)).open();
    await tab.tap(TIC_TAC_TOE_OPTIONS, "Menu Options");
    await tab.tap(ULTIMATE_CHOICE);
    await tab.tap(START_BUTTON, "Game None");

    const result = await play(tab, "ultimate", ultimateMove);
    assert.equal(result.game, "ultimate");
    assert.ok(result.play.board.moves.split(" ").length >= 17);
});

test("Reversi goes on after a reload, ends with the desktop's score, and is reviewed", async (t) => {
    const phone = await Phone.start(t);
    const onDesktop = (moves) => JSON.parse(phone.desktop("reversi", "show", moves.join(""), "--json"));
    function choose(moves) {
        const { turn, legal } = moves.length > 0 ? onDesktop(moves) : { turn: "black", legal: ["f5"] };
        return turn === "black" ? reversiSquareAt(legal[0]) : undefined;
    }

    const tab = await phone.open();
    await tab.tap(MENU.reversi, "Game None");
    await play(tab, "reversi", choose, 6);
    const before = await tab.savedMoves("reversi");

    await tab.reload();
    await tab.tap(MENU.reversi, "Game None");
    const result = await play(tab, "reversi", choose);

    const moves = result.play.board.moves.split(" ");
    assert.deepEqual(moves.slice(0, before.length), before);
    assert.equal(onDesktop(moves).turn, null);

    await tab.back("Menu None");
    await tab.tap(MENU.scores, "Scores None");
    await tab.tap(LATEST_GAME, "Scores Result");
    await tab.page.keyboard.press("Enter");
    const review = await until("the review", async () => (await tab.records("review"))[0]);
    const expected = JSON.parse(phone.desktop("reversi", "review", moves.join(""), "--json"));
    assert.deepEqual(review.accuracy, [expected.accuracy.black, expected.accuracy.white]);
});

test("Rush pauses when hidden, goes on after a reload, and its replay has the same score on the desktop", async (t) => {
    const phone = await Phone.start(t);
    const tab = await phone.open();
    const savedReplay = async () => (await tab.records("save")).at(-1)?.play.ufo.replay;

    await tab.tap(MENU.ufo, "Game None");
    await until("a second of play", async () => (await savedReplay())?.steps > 120);
    await tab.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    });
    await tab.shows("Game Pause");
    const { seed } = await savedReplay();

    await tab.reload();
    await tab.tap(MENU.ufo, "Game None");
    let result;
    for (let shot = 0; !result; shot++) {
        // The game pauses by itself if the machine stalls.
        if (tab.place === "Game Pause") {
            await tab.page.keyboard.press("Escape");
        }
        await tab.tap([60 + ((shot * 67) % 270), 480 + ((shot * 41) % 110)]);
        await tab.page.waitForTimeout(250);
        [result] = await tab.records("result");
    }

    const path = join(phone.folder, "replay.json");
    const replay = (await tab.files())[`data/replays/${result.id}.json`];
    writeFileSync(path, replay);
    const verified = JSON.parse(phone.desktop("ufo", "verify", path, "--json"));
    assert.ok(result.score > 0);
    assert.deepEqual([verified.score, JSON.parse(replay).replay.seed], [result.score, seed]);
});
