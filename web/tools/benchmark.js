// Measures the site: its size, its engine against the desktop's, and how busy the page's thread is.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Host, launch, SITE } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{nodes: number, seconds: number}} Search */
/** @typedef {{start: number, end: number}} Span */

/** A whole game, whose positions are searched. */
const GAME = "e6d6c5f4d7b5g3e7f7f8f5f6c7c6d3c4a6d8e8c3c8a5a4b8b4b3a2d2c2b6"
    + "d1a3g8a1a8a7g6f3f2h2g4h4e3f1g1h1g5c1b1h5h6h7h3e1h8e2g2g7b2b7";
const SEARCHES = [
    { name: "the midgame, to depth 20", plies: [12, 16, 20, 24], depth: 20 },
    { name: "exact endings", plies: [39, 40, 41, 42], depth: undefined },
];
const ROUNDS = 5;
/** As large as that of `reversi engine`. */
const TABLE_BYTES = 64 << 20;
const WATCHED_MILLISECONDS = 15_000;

/**
 * @param {string[]} words
 * @param {string} [input]
 * @returns {string}
 */
function desktop(words, input) {
    return execFileSync(process.env.ROUNDEL_CLI ?? "roundel-cli", ["reversi", ...words], { input, encoding: "utf8" });
}

/**
 * @param {string} moves
 * @param {number | undefined} depth
 * @returns {Search}
 */
function searchOnDesktop(moves, depth) {
    if (depth === undefined) {
        return JSON.parse(desktop(["solve", moves, "--threads", "1", "--json"]));
    }

    const game = desktop(["convert", moves, "--to", "ggf"]);
    const answer = desktop(["engine", "--threads", "1"], `set depth ${depth}\nset game ${game}go\n`);
    const [, nodes, seconds] = answer.match(/nodestats (\S+) (\S+)/) ?? [];
    return { nodes: Number(nodes), seconds: Number(seconds) };
}

/**
 * Runs in the page. Loads the program of the Web Worker.
 * @returns {Promise<{timeSearch: (moves: string, depth: number | undefined, tableBytes: number) => Float64Array}>}
 */
async function loadEngine() {
    const folder = document.querySelector("script")?.src;
    const { fetchAsset, fetchBytes } = await import(new URL("assets.js", folder).href);
    const engine = await import(new URL("engine.js", folder).href);

    await engine.default({ module_or_path: fetchAsset("engine.wasm") });
    engine.supplyWeights(await fetchBytes("weights.bin"));
    return engine;
}

/**
 * @param {import("playwright-core").JSHandle<Awaited<ReturnType<typeof loadEngine>>>} engine
 * @param {string} moves
 * @param {number | undefined} depth
 * @returns {Promise<Search>}
 */
function searchInBrowser(engine, moves, depth) {
    return engine.evaluate(({ timeSearch }, task) => {
        const [nodes, seconds] = timeSearch(task.moves, task.depth, task.tableBytes);
        return { nodes, seconds };
    }, { moves, depth, tableBytes: TABLE_BYTES });
}

/**
 * @param {Search[]} searches
 * @returns {number} Millions of nodes a second.
 */
function speedOf(searches) {
    const sum = (/** @type {keyof Search} */ key) => searches.reduce((total, search) => total + search[key], 0);
    return sum("nodes") / sum("seconds") / 1e6;
}

/** @param {Page} page */
async function compareEngines(page) {
    const engine = await page.evaluateHandle(loadEngine);
    for (const { name, plies, depth } of SEARCHES) {
        const [inBrowser, onDesktop] = /** @type {Search[][]} */ ([[], []]);
        for (let round = 0; round < ROUNDS; round++) {
            for (const moves of plies.map((ply) => GAME.slice(0, 2 * ply))) {
                inBrowser.push(await searchInBrowser(engine, moves, depth));
                onDesktop.push(searchOnDesktop(moves, depth));
            }
        }

        const [ours, theirs] = [speedOf(inBrowser), speedOf(onDesktop)];
        console.log(`${name}: ${ours.toFixed(1)} million nodes a second, against ${theirs.toFixed(1)} on the desktop`);
        console.log(`  that is ${(ours / theirs).toFixed(2)} of its speed`);
    }
}

/**
 * Runs in the page. Notes when it draws, and each task of over 50 ms.
 * @param {number} milliseconds
 * @returns {Promise<{frames: Span[], longTasks: Span[]}>}
 */
async function watchPage(milliseconds) {
    const [frames, longTasks] = /** @type {Span[][]} */ ([[], []]);
    const observer = new PerformanceObserver((list) => {
        for (const { startTime, duration } of list.getEntries()) {
            longTasks.push({ start: startTime, end: startTime + duration });
        }
    });
    observer.observe({ type: "longtask" });

    const requestFrame = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) => requestFrame((time) => {
        const start = performance.now();
        draw(time);
        frames.push({ start, end: performance.now() });
    });

    await new Promise((done) => setTimeout(done, milliseconds));
    window.requestAnimationFrame = requestFrame;
    observer.disconnect();
    return { frames, longTasks };
}

/**
 * @param {number[]} times
 * @returns {string}
 */
function spreadOf(times) {
    const sorted = [...times].sort((a, b) => a - b);
    const at = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
    return `half within ${at(0.5)} ms, 99 % within ${at(0.99)} ms`;
}

/** @param {Page} page */
async function watchReview(page) {
    const watching = page.evaluate(watchPage, WATCHED_MILLISECONDS);
    await page.evaluate((game) => (location.hash = `reversi=${game}`), GAME);
    const { frames, longTasks } = await watching;

    /** @param {Span} task Its times are rounded, so it may seem to begin just after its own frame. */
    const isDrawing = (task) => frames.some(({ start }) => start >= task.start - 1 && start < task.end);
    const others = longTasks.filter((task) => !isDrawing(task)).map(({ start, end }) => end - start);
    console.log(`opening and reviewing a game: tasks of over 50 ms, drawing aside: [${others.join(", ")}]`);
    console.log(`  and ${longTasks.length - others.length} of its ${frames.length} frames`);
    await page.goBack();
}

/**
 * @param {Page} page
 * @param {number} density
 */
async function watchRush(page, density) {
    await sleep(1000);
    await page.touchscreen.tap(294, 730);
    await sleep(4000);
    const { frames } = await page.evaluate(watchPage, WATCHED_MILLISECONDS);

    const gaps = frames.slice(1).map((frame, index) => frame.start - frames[index].start);
    console.log(`Rush at a density of ${density}, with no GPU: between frames, ${spreadOf(gaps)}`);
    console.log(`  on the page's thread, ${spreadOf(frames.map(({ start, end }) => end - start))}`);
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function megabytes(paths) {
    const files = paths.map((path) => statSync(join(SITE, path))).filter((file) => file.isFile());
    return `${(files.reduce((sum, file) => sum + file.size, 0) / 1e6).toFixed(2)} MB`;
}

const host = await new Host().start();
const paths = readdirSync(SITE, { recursive: true, encoding: "utf8" });
const firstPaths = paths.filter((path) => /(\.html|\.css|\.js|\.svg|roundel\.wasm\.pack)$/.test(path));
console.log(`the site: ${megabytes(paths)}`);
console.log(`  of which the page, its scripts and the program are ${megabytes(firstPaths)}`);

for (const density of [1, 2]) {
    const profile = mkdtempSync(join(tmpdir(), "roundel-"));
    const browser = await launch(profile, { density });
    const page = await browser.newPage();
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

    if (density === 1) {
        await watchReview(page);
        await compareEngines(page);
    }
    await watchRush(page, density);

    await browser.close();
    rmSync(profile, { recursive: true });
}
host.stop();
